import { FlatworldHistory, FlatworldMove } from '@engine/flatworld/game';
import { Solution } from '@engine/flatworld/par/par';

/** What is known of the best play, and what the user has asked the solver to do with it. */
export interface SolverState {
  /** The best lines that are known, each by the number of moves after which it starts. */
  readonly lines: Readonly<Partial<Record<number, Solution>>>;
  /** For a game that ended short: the number of the move that lost it, if that can be proven. */
  readonly review: { readonly losingMove: number | null } | null;
  /** Whether a Hint or a Solve has been asked for since the game was opened. */
  readonly consulted: boolean;
  /** It waits here until the best line is known. `finish` is a Solve that was skipped to its end. */
  readonly task: 'hint' | 'solve' | 'finish' | null;
  /** The fraction of its budget that the running search has spent. */
  readonly progress: number;
  /** A search that failed is tried again at the next task or position, and not before. */
  readonly failed: boolean;
}

export const initialSolver: SolverState = {
  lines: {},
  review: null,
  consulted: false,
  task: null,
  progress: 0,
  failed: false,
};

/**
 * The three worlds whose best line matters, each as the number of moves that lead to it. `best` is
 * the present one, and `par` the one before the first roll. The game is judged by `goal`: the world
 * before the placement, whose line gives the target, or par's where nobody was to be placed.
 */
export function milestonesOf(history: FlatworldHistory): Record<'best' | 'goal' | 'par', number> {
  const { entries, cursor } = history;
  const last = entries.findLastIndex(({ move }, index) => index < cursor && move.type !== 'roll');
  const par = last + 1;
  return { best: cursor, goal: entries[last]?.move.type === 'place' ? last : par, par };
}

/** What is still known after going from one position to another. Any task is given up. */
export function carryOver(
  { lines, review, consulted }: SolverState,
  from: FlatworldHistory,
  to: FlatworldHistory,
): SolverState {
  // A new move replaces whatever came after the cursor.
  const isUnchanged = (at: number): boolean => to.entries === from.entries || at <= from.cursor;
  const kept = Object.values(milestonesOf(to)).filter(isUnchanged);
  return {
    ...initialSolver,
    lines: Object.fromEntries(kept.map((at) => [at, lines[at]])),
    review: from === to ? review : null,
    consulted,
  };
}

/** The next moves of a line, and what is left of it: the rest of a best line is still the best. */
export function splitLine(
  { place, ...line }: Solution,
  count: number,
): [FlatworldMove[], Solution] {
  if (place) return [[{ type: 'place', square: place }], line];
  const moves = line.rolls
    .slice(0, count)
    .map(({ direction, ...square }): FlatworldMove => ({ type: 'roll', square, direction }));
  return [moves, { ...line, rolls: line.rolls.slice(count) }];
}
