// Judges another program's output: every run, by its boards and not by its wording.
import { Cell, Size } from '../../grid';
import { MAX_SIDE } from '../../limits';
import { counted, formatNumber } from '../../wording';
import { Board, animalAt, formatCell } from '../board';
import { conquerFast } from '../fast/fast-conquest';
import { describeCount } from '../text/narration';
import { boardAfter } from '../text/printout';
import { Diagnosis, diagnose, findUntested } from './diagnosis';
import {
  describeCounts,
  describeDiagnosis,
  describeFlaw,
  describeUntested,
  habitsOf,
  noteOnBoards,
} from './findings';
import { Mistake } from './mistakes';
import { Run, readRuns } from './runs';
import { Account, Naming, Trial, accountsOf, countOf, startOf } from './trials';
import { WrongStep, differencesOf, firstWrongStep } from './wrong-step';

/** What is to be said of a program's output. */
export interface Verdict {
  readonly verdict: 'right' | 'other-notation' | 'wrong' | 'unreadable';
  readonly runs: number;
  /** Right in any notation. */
  readonly runsRight: number;
  readonly likelyCauses: readonly Mistake[];
  /** The mistakes that would have passed too. */
  readonly untested: readonly Mistake[];
  /** The finding, in a sentence or two. */
  readonly summary: string;
  /** A sentence each: the first wrong step, the count that was read, what is untested. */
  readonly details: readonly string[];
  readonly notes: readonly string[];
  /** The simplest failing run, or else the first. */
  readonly shown: ShownRun | null;
}

type Finding = Omit<Verdict, 'runs' | 'runsRight' | 'notes'>;

/** One run beside the right answer. */
export interface ShownRun {
  readonly board: Board;
  readonly chosen: Cell;
  readonly expected: readonly string[];
  readonly found: readonly string[];
  readonly step: WrongStep | null;
}

/** The verdict on a text that holds one run or many. */
export function checkOutput(text: string, size?: Size): Verdict {
  const runs = readRuns(text, size);
  return runs.ok ? judgeRuns(runs.value) : unreadable(runs.message);
}

/** The verdict on what cannot be judged. */
export function unreadable(summary: string): Verdict {
  const nothing = { likelyCauses: [], untested: [], details: [], notes: [], shown: null };
  return { verdict: 'unreadable', runs: 0, runsRight: 0, summary, ...nothing };
}

/** The verdict on one run or more of the same program. */
export function judgeRuns(runs: readonly Run[]): Verdict {
  const accounts = accountsOf(runs);
  const hasWrongCells = accounts[0].trials.some(({ hasRightCells }) => !hasRightCells);
  const diagnosis = hasWrongCells ? diagnose(accounts) : null;
  const account = diagnosis?.account ?? accounts[0];
  const { trials } = account;
  const stating = (less: number): number =>
    trials.filter((trial) => trial.run.count === countOf(trial) - less).length;
  // A count may leave out the chosen cell, but then it does so in every run.
  const uncounted = Number(stating(1) > stating(0));
  const failing = trials.filter(
    (trial) =>
      !trial.hasRightCells ||
      trial.wrongAnimal ||
      ![null, countOf(trial) - uncounted].includes(trial.run.count),
  );
  const habits = habitsOf(account, uncounted > 0);
  return {
    runs: runs.length,
    runsRight: runs.length - failing.length,
    notes: noteOnBoards(runs),
    ...(failing.length > 0 ? fail(account, failing, diagnosis, habits) : pass(accounts, habits)),
  };
}

/** The verdict when some run is wrong. It shows the simplest of them. */
function fail(
  account: Account,
  failing: readonly Trial[],
  diagnosis: Diagnosis | null,
  habits: readonly string[],
): Finding {
  const { naming, trials } = account;
  const simplest = simplestOf(failing);
  const shown = show(simplest);
  const flaw = describeFlaw(simplest, shown);
  const step = shown.step?.description;
  const share = `${formatNumber(failing.length)} of ${counted(trials.length, 'run')}`;
  const isAlone = trials.length === 1;
  const problem = isAlone ? flaw : `${share} ${failing.length > 1 ? 'are' : 'is'} wrong`;
  const example = isAlone ? step : `In run ${trials.indexOf(simplest) + 1}, ${step ?? flaw}`;
  const cause = diagnosis && describeDiagnosis(diagnosis);
  return {
    verdict: 'wrong',
    likelyCauses: diagnosis?.causes.map(({ mistake }) => mistake) ?? mistakesOf(naming),
    untested: [],
    summary: sentences(`Not correct: ${problem}`, cause).join(' '),
    details: sentences(example, habits.length > 0 && `It also ${habits.join(', and ')}`),
    shown,
  };
}

/** The verdict when every conquest is right. */
function pass(accounts: readonly Account[], habits: readonly string[]): Finding {
  const { naming, trials } = accounts[0];
  const likelyCauses = mistakesOf(naming);
  const otherNamings = accounts
    .filter((account) => account.trials.every(({ hasRightCells, label }) => hasRightCells && label))
    .flatMap((account) => mistakesOf(account.naming));
  const untested = [...new Set([...findUntested(trials), ...otherNamings])].filter(
    (mistake) => !likelyCauses.includes(mistake),
  );
  const shown = show(trials[0]);
  const animal = `${animalAt(shown.board, shown.chosen).name} at ${formatCell(shown.chosen)}`;
  const finding =
    trials.length > 1
      ? `All ${counted(trials.length, 'run')} are right`
      : `The ${animal} conquers ${describeCount(countOf(trials[0]))}`;
  // A class's listing shows only the summary, which must not hide that a count went unchecked.
  const caveat = trials.every(({ run }) => run.count === null) ? ' (no count was read)' : '';
  const isPlain = habits.length === 0;
  return {
    verdict: isPlain ? 'right' : 'other-notation',
    likelyCauses,
    untested,
    summary: isPlain
      ? `Correct. ${finding}${caveat}.`
      : `The conquest is right, but the program ${habits.join(', and ')}.`,
    details: sentences(!isPlain && finding, describeCounts(trials), describeUntested(untested)),
    shown,
  };
}

/** The names under which another way to write the chosen cell is listed. */
function mistakesOf({ columnFirst, fromZero }: Naming): Mistake[] {
  return [
    ...(columnFirst ? ['row-column-swapped' as const] : []),
    ...(fromZero ? ['zero-based' as const] : []),
  ];
}

/** A run with wrong cells before one with only a wrong count, and then the smallest conquest. */
function simplestOf(failing: readonly Trial[]): Trial {
  const effortOf = (trial: Trial): number =>
    (trial.hasRightCells ? MAX_SIDE ** 2 : 0) +
    Math.max(countOf(trial), conquerFast(trial.run.board, startOf(trial)).count);
  const efforts = failing.map(effortOf);
  return failing[efforts.indexOf(efforts.reduce((least, effort) => Math.min(least, effort)))];
}

/** Puts a run beside the right answer. */
function show(trial: Trial): ShownRun {
  const { board, result } = trial.run;
  const chosen = startOf(trial);
  const expected = boardAfter(board, conquerFast(board, chosen));
  const [stray] = differencesOf(expected, result);
  const step = stray ? firstWrongStep(board, chosen, trial.marked, stray) : null;
  return { board, chosen, expected, found: result, step };
}

/** Those of the texts that are given, each with its full stop. */
function sentences(...texts: (string | false | null | undefined)[]): string[] {
  return texts.filter(Boolean).map((text) => `${text}.`);
}
