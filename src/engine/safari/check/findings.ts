// The sentences of a verdict.
import { counted, formatNumber, quoted } from '../../wording';
import { CONQUERED_MARK, formatCell } from '../board';
import { MARKS } from './boards';
import { ShownRun } from './check';
import { Diagnosis } from './diagnosis';
import { Mistake } from './mistakes';
import { Run } from './runs';
import { Account, Trial, countOf } from './trials';
import { differencesOf } from './wrong-step';

/** How a program's notation departs from the worked example's. Each follows "the program". */
export function habitsOf({ naming, trials }: Account, leavesOutStart: boolean): string[] {
  const marks = trials.flatMap(({ run }) => [...new Set(run.result.join('').match(MARKS))]);
  const otherMark = marks.find((mark) => mark !== CONQUERED_MARK);
  return [
    naming.columnFirst && 'names the column before the row',
    naming.fromZero && 'counts rows and columns from 0',
    trials.some(({ label }) => !label) && 'does not name the chosen cell',
    otherMark && `marks conquered cells with ${quoted(otherMark)}`,
    leavesOutStart && 'leaves the chosen cell out of its count',
  ].filter((habit) => typeof habit === 'string');
}

/** What is wrong with one failing run. */
export function describeFlaw(trial: Trial, { expected, found }: ShownRun): string {
  const { run, label, starts, wrongAnimal } = trial;
  if (label && starts.length === 0) return `${formatCell(label.cell)} is off the board`;
  const differing = differencesOf(expected, found).length;
  const flaws = [differing > 0 && counted(differing, 'cell differs', 'cells differ'), wrongAnimal];
  const counts = [countOf(trial), Number(run.count)].map(formatNumber).join(', not ');
  return flaws.filter(Boolean).join(', and ') || `the board is right, but the count is ${counts}`;
}

/** Names the mistakes, or says that none was found. */
export function describeDiagnosis({ causes, isPair }: Diagnosis): string {
  if (causes.length === 0) return 'None of the usual mistakes explains it';
  const descriptions = causes.map(({ description }) => description);
  return `Most likely the program ${descriptions.join(isPair ? ', and it ' : ', or it ')}`;
}

/** Says what count was read, so that a pass claims no more than it checked. */
export function describeCounts(trials: readonly Trial[]): string {
  const counts = trials.flatMap(({ run }) => run.count ?? []);
  if (counts.length === 0) return 'No count was found, so only the boards were checked';
  const first = formatNumber(counts[0]);
  if (trials.length === 1) return `The count was read as ${first}`;
  return `A count was read in ${formatNumber(counts.length)} of them, the first as ${first}`;
}

/** Says which mistakes a pass does not rule out. */
export function describeUntested(untested: readonly Mistake[]): string | false {
  const advice = 'More runs, on other boards, would tell';
  return untested.length > 0 && `Untested, and so not ruled out: ${untested.join(', ')}. ${advice}`;
}

/** Runs on the same board prove less than their number suggests. */
export function noteOnBoards(runs: readonly Run[]): string[] {
  const boards = new Set(runs.map(({ board }) => board.join())).size;
  if (2 * boards > runs.length) return [];
  const had =
    boards === 1 ? 'all had the same board' : `had only ${formatNumber(boards)} different boards`;
  const cause = 'a seed that is fixed or taken from the clock';
  return [`The ${counted(runs.length, 'run')} ${had}, as happens with ${cause}.`];
}
