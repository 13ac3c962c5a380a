import { FlatworldHistory, FlatworldMove } from '@engine/flatworld/game';
import { milestonesOf } from '@engine/flatworld/par/milestones';
import { Solution } from '@engine/flatworld/par/par';
import { keyOf } from '@engine/flatworld/world';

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
  if (from === to) return { ...initialSolver, solutions, review, consulted };
  // A new move replaces whatever came after the cursor.
  const isUnchanged = (at: number): boolean => to.entries === from.entries || at <= from.cursor;
  // Those of the position that is left are kept too, so that the way back needs no search.
  const kept = [from, to].flatMap((history) => Object.values(milestonesOf(history)));
  const known = Object.fromEntries(kept.filter(isUnchanged).map((at) => [at, solutions[at]]));
  const moves = to.entries.slice(from.cursor, to.cursor).map(({ move }) => move);
  const followed = moves.length > 0 && solutions[from.cursor];
  if (followed) known[to.cursor] ??= restAfter(followed, moves);
  return { ...initialSolver, solutions: known, consulted };
}

/** A solution's next moves: its placement, or else so many of its rolls. */
export function nextMoves({ place, rolls }: Solution, count: number): FlatworldMove[] {
  if (place) return [{ type: 'place', square: place }];
  return rolls
    .slice(0, count)
    .map(({ direction, ...square }) => ({ type: 'roll', square, direction }));
}

/** What is left of a solution after some moves, if they all belong to it. It is still the best. */
function restAfter({ place, ...solution }: Solution, moves: FlatworldMove[]): Solution | undefined {
  // The direction of a roll does not matter, since it frees only its starting square.
  const kind = place ? 'place' : 'roll';
  const made = new Set(moves.flatMap((move) => (move.type === kind ? [keyOf(move.square)] : [])));
  if (place) return moves.length === 1 && made.has(keyOf(place)) ? solution : undefined;
  const rolls = solution.rolls.filter((roll) => !made.has(keyOf(roll)));
  return rolls.length + moves.length === solution.rolls.length ? { ...solution, rolls } : undefined;
}

/** Whether a Solve has been asked for and is not over. It may still be waiting for its search. */
export function wantsSolve({ task }: SolverState): boolean {
  return task === 'solve' || task === 'finish';
}
