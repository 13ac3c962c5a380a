import { FlatworldHistory, FlatworldMove } from '@engine/flatworld/game';
import { milestonesOf } from '@engine/flatworld/par/milestones';
import { Solution } from '@engine/flatworld/par/par';

/** What is known of the best play, and what the user has asked the solver to do with it. */
export interface SolverState {
  /** The solutions that are known, each by the number of moves after which it starts. */
  readonly solutions: Readonly<Partial<Record<number, Solution>>>;
  /** For a game that ended short: the number of the move that lost it, if that can be proven. */
  readonly review: { readonly losingMove: number | null } | null;
  /** Whether a Hint or a Solve has been asked for since the game was opened. */
  readonly consulted: boolean;
  /** What was asked for, which starts once the solution is known. `finish` is a skipped Solve. */
  readonly task: 'hint' | 'solve' | 'finish' | null;
  /** The fraction of its budget that the running search has spent. */
  readonly progress: number;
  /** A search that failed is tried again at the next task or position, and not before. */
  readonly failed: boolean;
}

export const initialSolver: SolverState = {
  solutions: {},
  review: null,
  consulted: false,
  task: null,
  progress: 0,
  failed: false,
};

/** What is still known after going from one position to another. Any task is given up. */
export function carryOver(
  { solutions, review, consulted }: SolverState,
  from: FlatworldHistory,
  to: FlatworldHistory,
): SolverState {
  // A new move replaces whatever came after the cursor.
  const isUnchanged = (at: number): boolean => to.entries === from.entries || at <= from.cursor;
  const kept = Object.values(milestonesOf(to)).filter(isUnchanged);
  return {
    ...initialSolver,
    solutions: Object.fromEntries(kept.map((at) => [at, solutions[at]])),
    review: from === to ? review : null,
    consulted,
  };
}

/** A solution's next moves, and the rest of it, which is a solution of the world after them. */
export function splitSolution(
  { place, ...solution }: Solution,
  count: number,
): [FlatworldMove[], Solution] {
  if (place) return [[{ type: 'place', square: place }], solution];
  const moves = solution.rolls
    .slice(0, count)
    .map(({ direction, ...square }): FlatworldMove => ({ type: 'roll', square, direction }));
  return [moves, { ...solution, rolls: solution.rolls.slice(count) }];
}
