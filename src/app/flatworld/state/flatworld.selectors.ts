import { playFlatworld } from '@engine/flatworld/game';
import { positionAt } from '@engine/history';
import { recordingOf } from '@engine/replay';
import { createSelector } from '@ngrx/store';
import { KeptGame } from '../../games/kept-game';
import { Moment } from '../../puzzle-page/history/timeline';
import { nextTick } from '../../puzzle-page/playback/playback-clock';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { flatworldScore } from '../words/flatworld-score';
import { flatworldStatus } from '../words/flatworld-status';
import { flatworldTimeline } from '../words/flatworld-timeline';
import { flatworldFeature } from './flatworld.reducer';
import { isRolling, latestRoll } from './flatworld.state';
import { HIT_PAUSE_MS, legOf } from './leg';
import { isSolving, movesBeforeRolls } from './solver.state';

export const { selectControls, selectPlayback, selectShown } = flatworldFeature;
const { selectFlatworldState, selectGame, selectSolver } = flatworldFeature;
const { selectSpeed } = preferencesFeature;

const selectId = createSelector(selectGame, ({ id }) => id);
const selectSetup = createSelector(selectGame, ({ setup }) => setup);
const selectHistory = createSelector(selectGame, ({ history }) => history);
const selectEntries = createSelector(selectHistory, ({ entries }) => entries);
export const selectPresent = createSelector(selectHistory, ({ present }) => present);

/** The game as it is saved. */
export const selectKeptGame = createSelector(
  selectId,
  selectSetup,
  selectHistory,
  (id, setup, history): KeptGame | null =>
    id === null ? null : { id, game: { puzzle: 'flatworld', ...recordingOf(setup, history) } },
);

export const selectStage = createSelector(selectShown, ({ world, unhappy }) => {
  if (world.awaitingPlacement) return 'placing';
  return unhappy.length > 0 ? 'playing' : 'peace';
});

const selectStep = createSelector(selectPlayback, ({ step }) => step);
const selectTicked = createSelector(selectPlayback, ({ ticked }) => ticked);
const selectRollUnderWay = createSelector(selectGame, selectPlayback, (game, playback) =>
  isRolling(playback) ? latestRoll(game) : null,
);

/** The part of a roll that is on the screen. A pause leaves it the same object, and so in place. */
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

/** When a Solve's next roll is due: after a pause in which to read who fell, unless it was skipped. */
export const selectNextRoll = createSelector(
  selectPlayback,
  selectSolver,
  selectSpeed,
  (playback, solver, speed) =>
    isSolving(solver) && !isRolling(playback)
      ? nextTick(playback, solver.task === 'finish' ? 0 : HIT_PAUSE_MS, speed)
      : null,
);

export const selectIsSolving = createSelector(
  selectSolver,
  ({ task }) => task === 'solve' || task === 'finish',
);
export const selectSearchProgress = createSelector(selectSolver, ({ progress }) => progress);

const selectUnknown = createSelector(selectGame, selectSolver, ({ id, history }, solver) => {
  if (id === null || solver.failed || history.present.awaitingPlacement) return null;
  if (!solver.best) return 'best';
  return solver.par ? null : 'par';
});

/** What the solver should be working on. When this changes, its search is cancelled. */
export const selectQuestion = createSelector(selectHistory, selectUnknown, (history, unknown) => {
  if (!unknown) return null;
  const cursor = unknown === 'par' ? movesBeforeRolls(history) : history.cursor;
  return { unknown, world: positionAt(history, cursor, playFlatworld) };
});

export const selectStatus = createSelector(selectFlatworldState, flatworldStatus);
export const selectScore = createSelector(selectFlatworldState, flatworldScore);
export const selectTimeline = createSelector(selectSetup, selectEntries, flatworldTimeline);
export const selectMoment = createSelector(
  selectHistory,
  selectStep,
  ({ cursor }, step): Moment => ({ entry: cursor, detail: step }),
);
