import { FlatworldHistory, FlatworldMove } from '@engine/flatworld/game';
import { Solution } from '@engine/flatworld/par/par';

/** What is known of the best play, and what the user has asked the solver to do with it. */
export interface SolverState {
  /** The most that could survive before the present run of rolls began. */
  readonly par: Goal | null;
  /** The best line from the present position. */
  readonly best: Solution | null;
  /** It waits here until the best line is known. `finish` is a Solve that was skipped to its end. */
  readonly task: 'hint' | 'solve' | 'finish' | null;
  /** The fraction of its budget that the running search has spent. */
  readonly progress: number;
  /** A search that failed is tried again at the next task or position, and not before. */
  readonly failed: boolean;
}

/** A number of survivors, and whether it is proven that no more are possible. */
export type Goal = Pick<Solution, 'survivors' | 'optimal'>;

/** A skipped Solve makes this many rolls at a time, so thousands never freeze the page. */
const ROLLS_PER_SLICE = 100;

export const initialSolver: SolverState = {
  par: null,
  best: null,
  task: null,
  progress: 0,
  failed: false,
};

/** What is still known after going from one position to another. Any task is given up. */
export function carryOver(
  { par, best }: SolverState,
  from: FlatworldHistory,
  to: FlatworldHistory,
): SolverState {
  const samePar = from.entries[movesBeforeRolls(from) - 1] === to.entries[movesBeforeRolls(to) - 1];
  return { ...initialSolver, par: samePar ? par : null, best: from === to ? best : null };
}

/** Notes the best line. Before the first roll, what it saves is par as well. */
export function learnBestLine(
  solver: SolverState,
  history: FlatworldHistory,
  best: Solution,
): SolverState {
  const par = movesBeforeRolls(history) === history.cursor ? goalOf(best) : solver.par;
  return { ...solver, best, par, progress: 0 };
}

/** A Solve's next moves, and the solver after them: the rest of a best line is still the best. */
export function takeNextMoves(solver: SolverState): {
  moves: FlatworldMove[];
  solver: SolverState;
} {
  const { best, task } = solver;
  if (!best) return { moves: [], solver };
  const count = task === 'finish' ? ROLLS_PER_SLICE : 1;
  const rolls = best.rolls.slice(count);
  return {
    moves: best.rolls
      .slice(0, count)
      .map(({ direction, ...square }) => ({ type: 'roll', square, direction })),
    solver: { ...solver, best: { ...best, rolls }, task: rolls.length > 0 ? task : null },
  };
}

/** A solution without its moves. */
export function goalOf({ survivors, optimal }: Solution): Goal {
  return { survivors, optimal };
}

/** Whether a Solve is under way, with rolls still to make. */
export function isSolving({ task, best }: SolverState): boolean {
  return best !== null && (task === 'solve' || task === 'finish');
}

/** How many moves come before the present run of rolls. Par belongs to the world at that point. */
export function movesBeforeRolls({ entries, cursor }: FlatworldHistory): number {
  return entries.findLastIndex(({ move }, index) => index < cursor && move.type !== 'roll') + 1;
}
