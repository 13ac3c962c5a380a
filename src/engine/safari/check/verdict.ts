import { Cell } from '../../grid';
import { Board } from '../board';
import { Concern } from './concerns';
import { Mistake } from './mistakes';
import { WrongStep } from './wrong-step';

/** What is to be said of a program's output. */
export interface Verdict {
  readonly verdict: 'right' | 'other-notation' | 'wrong' | 'unreadable';
  readonly runs: number;
  /** Right in any notation. */
  readonly runsRight: number;
  readonly count: 'right' | 'wrong' | 'not-read';
  readonly likelyCauses: readonly Mistake[];
  /** The mistakes that would have passed too. */
  readonly untested: readonly Mistake[];
  readonly concerns: readonly Concern[];
  /** The finding, in a sentence or two. */
  readonly summary: string;
  /** A sentence each: the first wrong step, the count that was read, what is untested. */
  readonly details: readonly string[];
  readonly notes: readonly string[];
  /** The simplest failing run, or else the first. Null if no run is whole. */
  readonly shown: ShownRun | null;
}

/** One run beside the right answer. */
export interface ShownRun {
  readonly board: Board;
  readonly chosen: Cell;
  readonly expected: readonly string[];
  readonly found: readonly string[];
  readonly step: WrongStep | null;
  readonly isRight: boolean;
}

/** The verdict on what cannot be judged. */
export function unreadable(summary: string): Verdict {
  const nothing = { likelyCauses: [], untested: [], concerns: [], details: [], notes: [] };
  const noRuns = { runs: 0, runsRight: 0, shown: null };
  return { verdict: 'unreadable', count: 'not-read', summary, ...nothing, ...noRuns };
}

/** Opens a summary with the verdict, once the whole output has been judged. */
export function announced(verdict: Verdict): Verdict {
  const openings = {
    right: 'Correct. ',
    'other-notation': '',
    wrong: 'Not correct: ',
    unreadable: '',
  };
  return { ...verdict, summary: openings[verdict.verdict] + verdict.summary };
}
