import { playFlatworld } from '@engine/flatworld/game';
import { positionAt } from '@engine/history';
import { recordingOf } from '@engine/replay';
import { createSelector } from '@ngrx/store';
import { KeptGame } from '../../games/kept-game';
import { Moment } from '../../puzzle-page/history/timeline';
import { nextTick } from '../../puzzle-page/playback/playback-clock';
import { Question } from '../solver/solver';
import { flatworldScore } from '../words/flatworld-score';
import { flatworldStatus } from '../words/flatworld-status';
import { flatworldTimeline } from '../words/flatworld-timeline';
import { flatworldFeature } from './flatworld.reducer';
import { isRolling, latestRoll, openingOf } from './flatworld.state';
import { HIT_PAUSE_MS, legOf } from './leg';

export const {
  selectAim,
  selectMarksSafeSquares,
  selectPlayback,
  selectRefusal,
  selectSearchProgress,
  selectShown,
  selectTool,
  selectUnhappy,
} = flatworldFeature;
const { selectFlatworldState, selectHistory, selectId, selectSetup, selectWish } = flatworldFeature;

export const selectKeptGame = createSelector(
  selectId,
  selectSetup,
  selectHistory,
  (id, setup, history): KeptGame | null =>
    id === null ? null : { id, game: { puzzle: 'flatworld', ...recordingOf(setup, history) } },
);

export const selectPresent = createSelector(selectHistory, ({ present }) => present);

const selectIsRolling = createSelector(selectFlatworldState, isRolling);
const selectStep = createSelector(selectPlayback, ({ step }) => step);
const selectTicked = createSelector(selectPlayback, ({ ticked }) => ticked);

export const selectLeg = createSelector(
  selectHistory,
  selectIsRolling,
  selectStep,
  selectTicked,
  (history, rolling, step, ticked) => {
    const roll = latestRoll(history);
    return roll && rolling ? legOf(history.present.size, roll, step, ticked) : null;
  },
);

/** Without a leg, the clock runs only between two rolls of a solve. */
export const selectNextTick = createSelector(
  selectPlayback,
  selectLeg,
  selectWish,
  (playback, leg, wish) =>
    nextTick(playback, leg ? leg.pause + leg.travel : wish === 'rush' ? 0 : HIT_PAUSE_MS),
);

export const selectStage = createSelector(selectShown, selectUnhappy, (shown, unhappy) => {
  if (shown.awaitingPlacement) return 'placing';
  return unhappy.length > 0 ? 'playing' : 'peace';
});

export const selectIsSolving = createSelector(
  selectWish,
  (wish) => wish === 'solve' || wish === 'rush',
);

const selectMissing = createSelector(selectFlatworldState, (state) => {
  const { id, history, best, par, searchFailed } = state;
  if (id === null || searchFailed || history.present.awaitingPlacement) return null;
  return !best ? 'present' : !par ? 'opening' : null;
});

/** The world that the solver should be working on. When this changes, its search is cancelled. */
export const selectQuestion = createSelector(
  selectHistory,
  selectMissing,
  (history, subject): Question | null => {
    if (!subject) return null;
    const entry = subject === 'opening' ? openingOf(history) : history.cursor;
    return { subject, world: positionAt(history, entry, playFlatworld) };
  },
);

export const selectStatus = createSelector(selectFlatworldState, flatworldStatus);
export const selectScore = createSelector(selectFlatworldState, flatworldScore);

const selectEntries = createSelector(selectHistory, ({ entries }) => entries);
export const selectTimeline = createSelector(selectSetup, selectEntries, flatworldTimeline);

export const selectMoment = createSelector(
  selectHistory,
  flatworldFeature.selectDetail,
  ({ cursor }, detail): Moment => ({ entry: cursor, detail }),
);
