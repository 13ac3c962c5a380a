// The sentences of a verdict.
import { counted, formatNumber, printable, quoted } from '../../wording';
import { CONQUERED_MARK, formatCell } from '../board';
import { MARKS } from '../text/notation';
import { Counts, Stated } from './count';
import { Diagnosis } from './diagnosis';
import { Mistake } from './mistakes';
import { BrokenRun, Run } from './runs';
import { Account, Trial } from './trials';
import { ShownRun } from './verdict';
import { differencesOf } from './wrong-step';

const NO_COUNT = 'No count was found, so only the boards were checked';

/** How a program's notation departs from the worked example's, to follow "the program"; or ''. */
export function habitsOf({ naming, trials }: Account, { leavesOutStart }: Counts): string {
  const marks = trials.flatMap(({ run }) => [...new Set(run.result.join('').match(MARKS))]);
  const otherMark = marks.find((mark) => mark !== CONQUERED_MARK);
  const habits = [
    naming.columnFirst && 'names the column before the row',
    naming.fromZero && 'counts rows and columns from 0',
    trials.some(({ label }) => !label) && 'does not name the chosen cell',
    otherMark && `marks conquered cells with ${quoted(otherMark)}`,
    leavesOutStart && 'leaves the chosen cell out of its count',
  ];
  return habits.filter(Boolean).join(', and ');
}

/** `2 of 30 runs`. */
export function describeShare(some: number, all: number): string {
  return `${formatNumber(some)} of ${counted(all, 'run')}`;
}

/** How many runs crashed, or how many could not be judged, and what happened to the first. */
export function describeBroken(
  runs: readonly (Run | BrokenRun)[],
  hasCrashed: boolean,
): string | null {
  const broken = runs.filter(
    (run): run is BrokenRun => 'fault' in run && run.hasCrashed === hasCrashed,
  );
  if (broken.length === 0) return null;
  const [{ fault }] = broken;
  if (runs.length === 1) return hasCrashed ? `the program ${fault}` : fault;
  const [share, run] = [
    describeShare(broken.length, runs.length),
    `Run ${runs.indexOf(broken[0]) + 1}`,
  ];
  return hasCrashed
    ? `${share} did not finish. ${run} ${fault}`
    : `${share} could not be judged. ${run}: ${fault}`;
}

/** What is wrong with one failing run. */
export function describeFlaw(trial: Trial, { expected, found }: ShownRun, counts: Counts): string {
  const { label, starts, wrongAnimal } = trial;
  if (label && starts.length === 0) return `${formatCell(label.cell)} is off the board`;
  const differing = differencesOf(expected, found).length;
  const flaws = [differing > 0 && counted(differing, 'cell differs', 'cells differ'), wrongAnimal];
  const miscount = counts.wrong.find((stated) => stated.trial === trial);
  if (!miscount || flaws.some(Boolean)) return flaws.filter(Boolean).join(', and ');
  return `the board is right, but ${describeMiscount(miscount, counts)}`;
}

/** Names the mistakes, or says that none was found. */
export function describeDiagnosis({ causes, isPair }: Diagnosis): string {
  if (causes.length === 0) return 'None of the usual mistakes explains it';
  const descriptions = causes.map(({ description }) => description);
  return `Most likely the program ${descriptions.join(isPair ? ', and it ' : ', or it ')}`;
}

/** Quotes the line that a count was read from, so that a verdict claims no more than it checked. */
export function describeCounts(
  counts: Counts,
  runs: readonly (Run | BrokenRun)[],
  shown?: Trial,
): string {
  const candidates = counts.wrong.length > 0 ? counts.wrong : counts.stated;
  const stated = candidates.find(({ trial }) => trial === shown) ?? candidates.at(0);
  if (!stated) return NO_COUNT;
  const reading = `${stated.written}, from "${printable(stated.line)}"`;
  const isWrong = counts.wrong.length > 0;
  const marked = isWrong ? `, and the result marks ${counted(stated.marked, 'cell')}` : '';
  if (runs.length === 1) return `The count was read as ${reading}${marked}`;
  const [finding, share] = [
    isWrong ? 'is wrong' : 'was read',
    describeShare(candidates.length, runs.length),
  ];
  return `The count ${finding} in ${share}. In run ${runs.indexOf(stated.trial.run) + 1} it is ${reading}${marked}`;
}

/** Says which mistakes a pass does not rule out. */
export function describeUntested(untested: readonly Mistake[]): string | false {
  const advice = 'More runs, on other boards, would tell';
  return untested.length > 0 && `Untested, and so not ruled out: ${untested.join(', ')}. ${advice}`;
}

/** Which number was printed, and which is right. */
function describeMiscount({ written, marked }: Stated, { leavesOutStart }: Counts): string {
  const right = leavesOutStart
    ? `${formatNumber(marked - 1)} without the chosen cell, which the other runs leave out`
    : formatNumber(marked);
  return `the count is ${right}, not ${written} as printed`;
}
