import { FlatworldMove, playBeganAt, playFlatworld } from '@engine/flatworld/game';
import { findUnhappy } from '@engine/flatworld/threats';
import { World } from '@engine/flatworld/world';
import { positionAt } from '@engine/history';
import { recordingOf } from '@engine/replay';
import { createSelector } from '@ngrx/store';
import { KeptGame } from '../../games/kept-game';
import { Moment } from '../../puzzle-page/history/timeline';
import { nextTick } from '../../puzzle-page/playback/playback-clock';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { flatworldTimeline } from '../words/flatworld-timeline';
import { flatworldFeature } from './flatworld.reducer';
import { isAtPeace, isRolling, latestRoll } from './flatworld.state';
import { legOf } from './leg';

export const { selectControls, selectFlatworldState, selectGame, selectPlayback, selectShown } =
  flatworldFeature;
const { selectSpeed } = preferencesFeature;

export const selectSetup = createSelector(selectGame, ({ setup }) => setup);
export const selectHistory = createSelector(selectGame, ({ history }) => history);
const selectEntries = createSelector(selectHistory, ({ entries }) => entries);
export const selectPresent = createSelector(selectHistory, ({ present }) => present);

/** The game as it is saved. */
export const selectKeptGame = createSelector(
  selectGame,
  ({ id, setup, history }): KeptGame | null =>
    id === null ? null : { id, game: { puzzle: 'flatworld', ...recordingOf(setup, history) } },
);

const selectStep = createSelector(selectPlayback, ({ step }) => step);
const selectTicked = createSelector(selectPlayback, ({ ticked }) => ticked);
const selectRollUnderWay = createSelector(selectGame, selectPlayback, (game, playback) =>
  isRolling(playback) ? latestRoll(game) : null,
);

/** The part of a roll that is on the screen. */
export const selectLeg = createSelector(
  selectPresent,
  selectRollUnderWay,
  selectStep,
  selectTicked,
  ({ size }, roll, step, ticked) => roll && legOf(size, roll, step, ticked),
);

/** When the next collision is due, if a roll is playing. */
export const selectNextTick = createSelector(
  selectPlayback,
  selectLeg,
  selectSpeed,
  (playback, leg, speed) => leg && nextTick(playback, leg.pause + leg.travel, speed),
);

/** Whether the latest move leaves peace. During its roll the screen does not show that yet. */
export const selectIsOver = createSelector(selectPresent, (world) =>
  isAtPeace({ world, unhappy: findUnhappy(world) }),
);

/** A puzzle, and the placement and rolls that brought it to peace. */
export interface FinishedPlay {
  readonly start: World;
  /** How many moves of the history come before these. */
  readonly beganAt: number;
  readonly moves: readonly FlatworldMove[];
  readonly saved: number;
}

/** The play that has ended the game. A world that was edited into peace has none. */
export const selectFinishedPlay = createSelector(
  selectHistory,
  selectIsOver,
  (history, isOver): FinishedPlay | null => {
    const beganAt = isOver ? playBeganAt(history) : history.cursor;
    if (beganAt === history.cursor) return null;
    const start = positionAt(history, beganAt, playFlatworld);
    const moves = history.entries.slice(beganAt, history.cursor).map(({ move }) => move);
    return { start, beganAt, moves, saved: history.present.roundies.length };
  },
);

export const selectTimeline = createSelector(selectSetup, selectEntries, flatworldTimeline);
/** Until its first hit, a roll has changed nothing on the board. */
export const selectMoment = createSelector(
  selectHistory,
  selectStep,
  selectRollUnderWay,
  ({ cursor }, step, roll): Moment => ({ entry: cursor, detail: roll && step === 0 ? -1 : step }),
);
