import { FlatworldHistory, FlatworldSetup, startFlatworld } from '@engine/flatworld/game';
import { Solution } from '@engine/flatworld/par/par';
import { Roll, hitCountOf } from '@engine/flatworld/roll';
import { DEFAULT_WORLD_SIZE, Square, World } from '@engine/flatworld/world';
import { Direction } from '@engine/grid';
import { latestEvent, startHistory } from '@engine/history';
import { Refusal } from '@engine/result';
import { Playback, initialPlayback } from '../../puzzle-page/playback/playback.reducer';
import { Tool } from './flatworld.actions';

/** A roll that has been lined up but not made. */
export interface Aim {
  readonly square: Square;
  readonly direction: Direction;
  readonly hinted: boolean;
}

export type Par = Pick<Solution, 'survivors' | 'optimal'>;

export interface FlatworldState {
  /** Null until the first game has been opened; the page shows nothing before that. */
  readonly id: string | null;
  readonly setup: FlatworldSetup;
  readonly history: FlatworldHistory;
  /** The world on the screen. During a playback it lags behind the history. */
  readonly shown: World;
  readonly unhappy: readonly number[];
  /** Step n of a roll comes after its nth hit, and the step after the last hit is the fall. */
  readonly playback: Playback;
  /** The hit or fall of the latest roll that the history marks, or 0 for the roll itself. */
  readonly detail: number;
  readonly tool: Tool;
  readonly aim: Aim | null;
  readonly marksSafeSquares: boolean;
  readonly refusal: Refusal | null;
  readonly par: Par | null;
  /** The best line from the present position. Any change of position drops it. */
  readonly best: Solution | null;
  readonly searchProgress: number;
  /** A search that failed is tried again at the next wish or position, and not before. */
  readonly searchFailed: boolean;
  /** What the player has asked of the best line. `rush` is a solve that was skipped to its end. */
  readonly wish: 'hint' | 'solve' | 'rush' | null;
}

const emptySetup: FlatworldSetup = { size: DEFAULT_WORLD_SIZE, squares: [] };
const emptyWorld = startFlatworld(emptySetup);

export const initialState: FlatworldState = {
  id: null,
  setup: emptySetup,
  history: startHistory(emptyWorld),
  shown: emptyWorld,
  unhappy: [],
  playback: initialPlayback,
  detail: 0,
  tool: 'play',
  aim: null,
  marksSafeSquares: false,
  refusal: null,
  par: null,
  best: null,
  searchProgress: 0,
  searchFailed: false,
  wish: null,
};

/** The roll of the latest move in effect, if that move is one. */
export function latestRoll(history: FlatworldHistory): Roll | null {
  const event = latestEvent(history);
  return event?.type === 'rolled' ? event.roll : null;
}

/** The playback step at which a roll's last Roundy has fallen. */
export function fallStep(roll: Roll | null): number {
  return roll ? hitCountOf(roll) + 1 : 0;
}

/** Whether the screen shows a roll that is not over yet. */
export function isRolling({ history, playback }: FlatworldState): boolean {
  return playback.last > 0 && playback.step < fallStep(latestRoll(history));
}

/** How many entries come before the present run of rolls. Par belongs to the world at that point. */
export function openingOf({ entries, cursor }: FlatworldHistory): number {
  return entries.findLastIndex(({ move }, index) => index < cursor && move.type !== 'roll') + 1;
}
