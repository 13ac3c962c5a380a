import { FlatworldHistory, FlatworldMove } from '@engine/flatworld/game';
import { Solution } from '@engine/flatworld/par/par';

/** What is known of the best play, and what the user has asked the solver to do with it. */
export interface SolverState {
  /** The most that could survive before the user's Roundy was placed. */
  readonly target: Goal | null;
  /** The most that could survive before the first roll. */
  readonly par: Goal | null;
  /** The best line from the present position. */
  readonly best: Solution | null;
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

export const GOAL_NAMES = ['target', 'par'] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

/** A number of survivors, and whether it is proven that no more are possible. */
export type Goal = Pick<Solution, 'survivors' | 'optimal'>;

/** A skipped Solve makes this many rolls at a time, so thousands never freeze the page. */
const ROLLS_PER_SLICE = 500;

export const initialSolver: SolverState = {
  target: null,
  par: null,
  review: null,
  consulted: false,
  best: null,
  task: null,
  progress: 0,
  failed: false,
};

/** What is still known after going from one position to another. Any task is given up. */
export function carryOver(
  solver: SolverState,
  from: FlatworldHistory,
  to: FlatworldHistory,
): SolverState {
  const holds = (goal: GoalName): boolean => {
    const [before, after] = [movesBefore(goal, from), movesBefore(goal, to)];
    return (
      before !== null && before === after && from.entries[before - 1] === to.entries[before - 1]
    );
  };
  return {
    ...initialSolver,
    ...(from === to && { best: solver.best, review: solver.review }),
    target: holds('target') ? solver.target : null,
    par: holds('par') ? solver.par : null,
    consulted: solver.consulted,
  };
}

/** Notes the best line. Before the placement it gives the target too, and before any roll, par. */
export function learnBestLine(
  solver: SolverState,
  history: FlatworldHistory,
  best: Solution,
): SolverState {
  const goal = (name: GoalName): Goal | null =>
    movesBefore(name, history) === history.cursor ? goalOf(best) : solver[name];
  return { ...solver, best, target: goal('target'), par: goal('par'), progress: 0 };
}

/** A Solve's next moves, and the solver after them: the rest of a best line is still the best. */
export function takeNextMoves(solver: SolverState): {
  moves: FlatworldMove[];
  solver: SolverState;
} {
  const { best, task } = solver;
  if (!best) return { moves: [], solver };
  const { place, ...rest } = best;
  if (place) {
    const after = {
      ...solver,
      best: rest,
      par: goalOf(best),
      task: rest.rolls.length > 0 ? task : null,
    };
    return { moves: [{ type: 'place', square: { x: place.x, z: place.z } }], solver: after };
  }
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

/** Whether a Solve is under way, with moves still to make. */
export function isSolving({ task, best }: SolverState): boolean {
  return best !== null && (task === 'solve' || task === 'finish');
}

/** The goal that a game is judged by: the target, or par where nobody was to be placed. */
export function mainGoal({ target, par }: SolverState, history: FlatworldHistory): Goal | null {
  return movesBefore('target', history) === null ? par : target;
}

/** How many moves lead to the world that a goal belongs to, or null if the game has no such goal. */
export function movesBefore(
  goal: GoalName,
  { entries, cursor, present }: FlatworldHistory,
): number | null {
  if (present.awaitingPlacement) return goal === 'target' ? cursor : null;
  const last = entries.findLastIndex(({ move }, index) => index < cursor && move.type !== 'roll');
  if (goal === 'par') return last + 1;
  return entries[last]?.move.type === 'place' ? last : null;
}
