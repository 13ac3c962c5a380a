// Conquests and maps are typed arrays. Selectors work them out, so they stay out of the state.
import { recordingOf } from '@engine/replay';
import { mapConquests } from '@engine/safari/fast/conquest-map';
import { conquestOf } from '@engine/safari/fast/conquest-of';
import { Choice } from '@engine/safari/game';
import { printBoard, printPrintout } from '@engine/safari/text/printout';
import { createSelector } from '@ngrx/store';
import { queryOfLesson } from '../../games/address/lesson-link';
import { ViewQuery } from '../../games/game-address';
import { KeptGame } from '../../games/kept-game';
import { Moment } from '../../puzzle-page/history/timeline';
import { nextTick } from '../../puzzle-page/playback/playback-clock';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { safariStatus } from '../words/safari-status';
import { safariTimeline } from '../words/safari-timeline';
import { safariFeature, shownStep } from './safari.reducer';

const STEP_MS = 600;

export const { selectBrush, selectMode, selectRefusal } = safariFeature;
export const { selectGame, selectPlayback } = safariFeature;
const { selectLesson, selectSafariState } = safariFeature;

const selectSetup = createSelector(selectGame, ({ setup }) => setup);
export const selectHistory = createSelector(selectGame, ({ history }) => history);

/** The game as it is saved. */
export const selectKeptGame = createSelector(
  selectGame,
  ({ id, setup, history }): KeptGame | null =>
    id === null ? null : { id, game: { puzzle: 'safari', ...recordingOf(setup, history) } },
);

export const selectBoard = createSelector(selectHistory, ({ present }) => present.board);
export const selectChosen = createSelector(selectHistory, ({ present }) => present.chosen);

export const selectConquest = createSelector(
  selectBoard,
  selectChosen,
  (board, chosen) => chosen && conquestOf(board, chosen),
);

export const selectPrintout = createSelector(
  selectBoard,
  selectChosen,
  selectConquest,
  (board, chosen, conquest) =>
    `${chosen && conquest ? printPrintout(board, chosen, conquest) : printBoard(board)}\n`,
);

export const selectMap = createSelector(selectBoard, selectMode, (board, mode) =>
  mode === 'map' ? mapConquests(board) : null,
);

/** The choice whose recursion is to be traced, while that is the view. Each entry's is traced anew. */
export const selectWatchedChoice = createSelector(
  selectHistory,
  selectMode,
  ({ cursor, present: { board, chosen } }, mode): (Choice & { entry: number }) | null =>
    mode === 'recursion' && chosen ? { board, cell: chosen, entry: cursor } : null,
);

export const selectStep = createSelector(selectPlayback, ({ step }) => step);

export const selectNextTick = createSelector(
  selectPlayback,
  preferencesFeature.selectSpeed,
  (playback, speed) => nextTick(playback, STEP_MS, speed),
);

export const selectStatus = createSelector(
  selectHistory,
  selectMode,
  selectConquest,
  selectMap,
  selectRefusal,
  (history, mode, conquest, map, refusal) =>
    refusal ? '' : safariStatus({ history, mode, conquest, map }),
);

export const selectPresenting = createSelector(
  selectMode,
  selectLesson,
  (mode, { presenting }) => presenting && mode === 'recursion',
);

/** Whether Hide the answer is on, by the user's wish or a link's. */
export const selectHidesAnswer = createSelector(
  preferencesFeature.selectHidesAnswer,
  selectLesson,
  (isPreferred, { linkHidesAnswer }) => isPreferred || linkHidesAnswer,
);

/** The history shows no count meanwhile: a stray choice that plays to its end must not tell. */
const selectHidesCounts = createSelector(
  selectMode,
  selectHidesAnswer,
  (mode, hides) => hides && mode === 'recursion',
);

/** Whether the recursion is keeping its own answer back, which it does until its last step. */
export const selectIsAnswerHidden = createSelector(
  selectHidesCounts,
  selectPlayback,
  (hides, { step, last }) => hides && (last === 0 || step < last),
);

/** What a link needs in order to show what is on the screen. */
export const selectViewQuery = createSelector(
  selectSafariState,
  selectChosen,
  selectHidesAnswer,
  (state, cell, hidesAnswer): ViewQuery =>
    state.mode === 'recursion' ? queryOfLesson({ step: shownStep(state), cell, hidesAnswer }) : {},
);

/** The same for the address bar, which leaves the step out while the recursion plays. */
export const selectAddressView = createSelector(
  selectGame,
  selectViewQuery,
  selectPlayback,
  ({ id }, view, { playing }) => ({ id, view: playing ? { ...view, step: undefined } : view }),
);

const selectStart = createSelector(selectHistory, ({ start }) => start);
const selectEntries = createSelector(selectHistory, ({ entries }) => entries);

export const selectTimeline = createSelector(
  selectSetup,
  selectStart,
  selectEntries,
  selectHidesCounts,
  safariTimeline,
);

export const selectMoment = createSelector(selectHistory, ({ cursor }): Moment => ({
  entry: cursor,
  detail: 0,
}));
