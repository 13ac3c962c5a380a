import { FlatworldMove, isEdit, playFlatworld } from '@engine/flatworld/game';
import { describeEvent } from '@engine/flatworld/text/narration';
import { findUnhappy } from '@engine/flatworld/threats';
import { World } from '@engine/flatworld/world';
import { positionAt } from '@engine/history';
import { recordingOf } from '@engine/replay';
import { createSelector } from '@ngrx/store';
import { challengeKey } from '../../games/challenges/challenges.reducer';
import { KeptGame } from '../../games/kept-game';
import { Moment } from '../../puzzle-page/history/timeline';
import { nextTick } from '../../puzzle-page/playback/playback-clock';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { Ending } from '../result-card';
import { flatworldScore } from '../words/flatworld-score';
import { flatworldStatus } from '../words/flatworld-status';
import { flatworldTimeline } from '../words/flatworld-timeline';
import { flatworldFeature } from './flatworld.reducer';
import { isAtPeace, isRolling, latestRoll } from './flatworld.state';
import { HIT_PAUSE_MS, legOf } from './leg';
import { GOAL_NAMES, GoalName, isSolving, mainGoal, movesBefore } from './solver.state';

export const { selectControls, selectPlayback, selectShown } = flatworldFeature;
const { selectFlatworldState, selectGame, selectSolver } = flatworldFeature;
const { selectSpeed } = preferencesFeature;

const selectId = createSelector(selectGame, ({ id }) => id);
export const selectSetup = createSelector(selectGame, ({ setup }) => setup);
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

export const selectIsSolving = createSelector(selectSolver, isSolving);
/** True from the press of Solve, even while the search still runs. */
export const selectIsSolveRequested = createSelector(
  selectSolver,
  ({ task }) => task === 'solve' || task === 'finish',
);
export const selectSearchProgress = createSelector(selectSolver, ({ progress }) => progress);

const selectGoal = createSelector(selectSolver, selectHistory, mainGoal);

const selectProvenGoal = createSelector(selectGoal, (goal) =>
  goal?.optimal ? goal.survivors : undefined,
);

/** The game with its goal, for its row in the list of saved games. */
export const selectReport = createSelector(
  selectKeptGame,
  selectProvenGoal,
  (kept, goal) => kept && { ...kept, goal },
);

/** Whether the latest move leaves peace. During its roll the screen does not show that yet. */
const selectIsOver = createSelector(selectPresent, (world) =>
  isAtPeace({ world, unhappy: findUnhappy(world) }),
);

const selectUnknown = createSelector(
  selectGame,
  selectSolver,
  selectGoal,
  selectIsOver,
  ({ id, history }, solver, goal, isOver) => {
    if (id === null || solver.failed) return null;
    if (!solver.best) return 'best';
    const missing = GOAL_NAMES.find((name) => !solver[name] && movesBefore(name, history) !== null);
    const endedShort = isOver && goal?.optimal && history.present.roundies.length < goal.survivors;
    return missing ?? (endedShort && !solver.review ? 'losingMove' : null);
  },
);

/** What to search for, in the world after `from` moves. `moves` are those made since. */
export interface Question {
  readonly unknown: 'best' | GoalName | 'losingMove';
  readonly world: World;
  readonly from: number;
  readonly moves: readonly FlatworldMove[];
}

/** What the solver should be working on. When this changes, its search is cancelled. */
export const selectQuestion = createSelector(
  selectHistory,
  selectUnknown,
  (history, unknown): Question | null => {
    if (!unknown) return null;
    const goal = unknown === 'par' ? null : movesBefore('target', history);
    const from = unknown === 'best' ? history.cursor : (goal ?? movesBefore('par', history) ?? 0);
    const moves = history.entries.slice(from, history.cursor).map(({ move }) => move);
    return { unknown, from, moves, world: positionAt(history, from, playFlatworld) };
  },
);

/** How the game ended, once the screen shows peace after a move of play. */
export const selectEnding = createSelector(
  selectShown,
  selectHistory,
  selectSolver,
  selectGoal,
  (shown, history, { review }, goal): Ending | null => {
    const latest = history.entries[history.cursor - 1];
    if (!isAtPeace(shown) || !goal || !latest || isEdit(latest.move)) return null;
    const number = review?.losingMove;
    const losingMove = number
      ? { number, text: describeEvent(history.entries[number - 1].event) }
      : null;
    const goalName = movesBefore('target', history) === null ? 'par' : 'target';
    return { saved: shown.world.roundies.length, goal, goalName, losingMove };
  },
);

/** How the open challenge stands, if the game is one and its target is known. */
export const selectAttempt = createSelector(
  selectGame,
  selectSolver,
  selectIsOver,
  ({ setup, history, justMoved }, solver, isOver) => {
    if (!('level' in setup) || !solver.target) return null;
    const won =
      !!justMoved && isOver && history.present.roundies.length === solver.target.survivors;
    return { key: challengeKey(setup.level, setup.seed), helped: solver.consulted, won };
  },
);

export const selectStatus = createSelector(selectFlatworldState, flatworldStatus);
export const selectScore = createSelector(selectFlatworldState, flatworldScore);
export const selectTimeline = createSelector(selectSetup, selectEntries, flatworldTimeline);
/** Until its first hit, a roll has changed nothing on the board. */
export const selectMoment = createSelector(
  selectHistory,
  selectStep,
  selectRollUnderWay,
  ({ cursor }, step, roll): Moment => ({ entry: cursor, detail: roll && step === 0 ? -1 : step }),
);
