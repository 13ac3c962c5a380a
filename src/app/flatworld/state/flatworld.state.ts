import { FlatworldHistory, FlatworldSetup, startFlatworld } from '@engine/flatworld/game';
import { milestonesOf } from '@engine/flatworld/par/milestones';
import { Solution } from '@engine/flatworld/par/par';
import { Roll, hitCountOf } from '@engine/flatworld/roll';
import { DEFAULT_WORLD_SIZE, Square, World } from '@engine/flatworld/world';
import { Direction } from '@engine/grid';
import { latestEvent, startHistory } from '@engine/history';
import { Refusal, refuse } from '@engine/result';
import { NO_PLAYBACK, Playback, stop } from '../../puzzle-page/playback/playback';
import { SolverState, carryOver, initialSolver, wantsSolve } from './solver.state';

/** Flatworld's state, grouped by subject. */
export interface FlatworldState {
  readonly game: Game;
  readonly shown: Shown;
  /** Step n of a roll comes after its nth hit, and the last step after the fall. */
  readonly playback: Playback;
  readonly controls: Controls;
  readonly solver: SolverState;
}

/** What is saved: a set-up and its moves. A roll is in the history whole from its first moment. */
export interface Game {
  /** Null until the first game has been opened; the page shows nothing before that. */
  readonly id: string | null;
  readonly setup: FlatworldSetup;
  readonly history: FlatworldHistory;
  /** Whether the user got here by a move, and not by opening the game or through its history. */
  readonly justMoved?: boolean;
}

/** What is on the screen. During a roll it follows the history one collision at a time. */
export interface Shown {
  readonly world: World;
  /** The ids of the unhappy Roundies. */
  readonly unhappy: readonly number[];
}

/** What the user has switched on or lined up, and why the latest request was refused. */
export interface Controls {
  readonly editing: boolean;
  readonly aim: Aim | null;
  /** The square that the view should show, after a jump in the history. */
  readonly spotlight: Square | null;
  readonly marksSafeSquares: boolean;
  readonly refusal: Refusal | null;
}

/** A move that has been lined up but not made. */
export interface Aim {
  readonly square: Square;
  /** Null for a hint on where to place the user's Roundy. */
  readonly direction: Direction | null;
  readonly hinted: boolean;
}

const emptySetup: FlatworldSetup = { size: DEFAULT_WORLD_SIZE, squares: [] };
const emptyWorld = startFlatworld(emptySetup);

export const initialState: FlatworldState = {
  game: { id: null, setup: emptySetup, history: startHistory(emptyWorld) },
  shown: { world: emptyWorld, unhappy: [] },
  playback: NO_PLAYBACK,
  controls: { editing: false, aim: null, spotlight: null, marksSafeSquares: false, refusal: null },
  solver: initialSolver,
};

/** The state with some of its controls changed. Any change of them ends an earlier refusal. */
export function setControls(state: FlatworldState, changes: Partial<Controls>): FlatworldState {
  return { ...state, controls: { ...state.controls, refusal: null, ...changes } };
}

/** The state with the reason why a request was refused, or with none once that no longer applies. */
export function showRefusal(state: FlatworldState, refusal: Refusal | null): FlatworldState {
  return setControls(state, { refusal });
}

/** The state with some of the solver's fields changed. */
export function setSolver(state: FlatworldState, changes: Partial<SolverState>): FlatworldState {
  return { ...state, solver: { ...state.solver, ...changes } };
}

/** The solutions of the game's milestones, as far as they are known. `best` is the present one's. */
export interface Outlook extends Partial<Record<'best' | 'goal' | 'par', Solution>> {
  readonly goalName: 'target' | 'par';
}

/** Looks the game's milestones up among the known solutions. */
export function outlookOf({ game: { history }, solver: { solutions } }: FlatworldState): Outlook {
  const { nowAt, goalAt, parAt } = milestonesOf(history);
  const goalName = history.present.awaitingPlacement || goalAt < parAt ? 'target' : 'par';
  return { best: solutions[nowAt], goal: solutions[goalAt], par: solutions[parAt], goalName };
}

/** Whether a Solve is under way, with moves still to make. */
export function isSolving({ game, solver }: FlatworldState): boolean {
  return wantsSolve(solver) && !!solver.solutions[game.history.cursor];
}

/** The roll of the latest move in effect, if that move is one. */
export function latestRoll({ history }: Game): Roll | null {
  const event = latestEvent(history);
  return event?.type === 'rolled' ? event.roll : null;
}

/** How many steps a roll is played back in: one for each hit, and one for the fall. */
export function stepCountOf(roll: Roll | null): number {
  return roll ? hitCountOf(roll) + 1 : 0;
}

/** Whether the screen shows a roll that is not over yet. */
export function isRolling({ step, last }: Playback): boolean {
  return step < last;
}

/** Whether the game is over: everybody has been placed, and nobody is unhappy. */
export function isAtPeace({ world, unhappy }: Shown): boolean {
  return !world.awaitingPlacement && unhappy.length === 0;
}

/** Goes to another place in the history, and drops whatever was under way. The caller updates `shown`. */
export function setHistory(state: FlatworldState, history: FlatworldHistory): FlatworldState {
  const { game } = state;
  const justMoved = history.entries !== game.history.entries;
  return {
    ...setControls(state, { aim: null }),
    game: history === game.history ? game : { ...game, history, justMoved },
    playback: stop(state.playback),
    solver: carryOver(state.solver, game.history, history),
  };
}

/** Refuses a move while a roll or a Solve is under way. Otherwise there is no objection: null. */
export function refuseIfBusy(state: FlatworldState): FlatworldState | null {
  if (!isRolling(state.playback) && !isSolving(state)) return null;
  const remedy = state.playback.playing ? 'Wait for the playback' : 'Resume the playback';
  return showRefusal(state, refuse(`${remedy}, or skip to the end.`));
}

/** Refuses Aim, Hint and Solve during a playback, and once the world is at peace. */
export function refuseHelp(state: FlatworldState): FlatworldState | null {
  if (!isAtPeace(state.shown)) return refuseIfBusy(state);
  return showRefusal(state, refuse('The world is at peace: there is nothing left to roll.'));
}
