import { FlatworldHistory, isEdit } from '@engine/flatworld/game';
import { milestonesOf } from '@engine/flatworld/par/milestones';
import { Solution } from '@engine/flatworld/par/par';
import { describeEvent } from '@engine/flatworld/text/narration';
import { findUnhappy } from '@engine/flatworld/threats';
import { recordingOf } from '@engine/replay';
import { createSelector } from '@ngrx/store';
import { challengeKey } from '../../games/challenges/challenges.reducer';
import { KeptGame } from '../../games/kept-game';
import { Moment } from '../../puzzle-page/history/timeline';
import { nextTick } from '../../puzzle-page/playback/playback-clock';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { flatworldScore } from '../words/flatworld-score';
import { flatworldStatus } from '../words/flatworld-status';
import { flatworldTimeline } from '../words/flatworld-timeline';
import { flatworldFeature } from './flatworld.reducer';
import { Outlook, isAtPeace, isRolling, isSolving, latestRoll, outlookOf } from './flatworld.state';
import { HIT_PAUSE_MS, legOf } from './leg';
import { wantsSolve } from './solver.state';

export const { selectControls, selectPlayback, selectShown } = flatworldFeature;
const { selectFlatworldState, selectGame, selectSolver } = flatworldFeature;
const { selectSpeed } = preferencesFeature;

export const selectSetup = createSelector(selectGame, ({ setup }) => setup);
const selectHistory = createSelector(selectGame, ({ history }) => history);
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
export const selectNextRoll = createSelector(selectFlatworldState, selectSpeed, (state, speed) => {
  if (!isSolving(state) || isRolling(state.playback)) return null;
  return nextTick(state.playback, state.solver.task === 'finish' ? 0 : HIT_PAUSE_MS, speed);
});

export const selectIsSolveRequested = createSelector(selectSolver, wantsSolve);
export const selectSearchProgress = createSelector(selectSolver, ({ progress }) => progress);

const selectOutlook = createSelector(selectFlatworldState, outlookOf);

/** Whether the latest move leaves peace. During its roll the screen does not show that yet. */
const selectIsOver = createSelector(selectPresent, (world) =>
  isAtPeace({ world, unhappy: findUnhappy(world) }),
);

/** What to search for, in the world that stands after `at` moves of a history. */
export interface Question {
  readonly kind: 'solution' | 'losingMove';
  readonly history: FlatworldHistory;
  readonly at: number;
  /** The move or the start that led to that world. It is the same object while the world is. */
  readonly worldKey: object;
}

/** What the solver should be working on. When this changes, its search is cancelled. */
export const selectQuestion = createSelector(
  selectGame,
  selectSolver,
  selectIsOver,
  ({ id, history }, { solutions, failed, review }, isOver): Question | null => {
    if (id === null || failed) return null;
    const { nowAt, goalAt, parAt } = milestonesOf(history);
    const at = [nowAt, goalAt, parAt].find((milestone) => !solutions[milestone]) ?? goalAt;
    const question = { history, at, worldKey: history.entries[at - 1] ?? history.start };
    const known = solutions[at];
    if (!known) return { ...question, kind: 'solution' };
    const endedShort = isOver && known.optimal && history.present.roundies.length < known.survivors;
    return endedShort && !review ? { ...question, kind: 'losingMove' } : null;
  },
);

/** How a game ended. */
export interface Ending {
  readonly saved: number;
  readonly goal: Solution;
  readonly goalName: Outlook['goalName'];
  /** The move after which the goal was out of reach, counted from 1. */
  readonly losingMove: { readonly number: number; readonly text: string } | null;
}

/** How the game ended, once the screen shows peace after a move of play. */
export const selectEnding = createSelector(
  selectShown,
  selectHistory,
  selectSolver,
  selectOutlook,
  (shown, { entries, cursor }, { review }, { goal, goalName }): Ending | null => {
    if (!isAtPeace(shown) || !goal || cursor === 0 || isEdit(entries[cursor - 1].move)) return null;
    const number = review?.losingMove;
    const losingMove = number ? { number, text: describeEvent(entries[number - 1].event) } : null;
    return { saved: shown.world.roundies.length, goal, goalName, losingMove };
  },
);

/** How the open challenge stands, if the game is one and its target is known. */
export const selectAttempt = createSelector(
  selectGame,
  selectSolver,
  selectOutlook,
  selectIsOver,
  ({ setup, history, justMoved }, { consulted }, { goal }, isOver) => {
    if (!('level' in setup) || !goal) return null;
    const won = !!justMoved && isOver && history.present.roundies.length === goal.survivors;
    return { key: challengeKey(setup.level, setup.seed), helped: consulted, won };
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
