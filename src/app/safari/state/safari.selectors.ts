// Conquests and maps are typed arrays. Selectors work them out, so they stay out of the state.
import { recordingOf } from '@engine/replay';
import { mapConquests } from '@engine/safari/fast/conquest-map';
import { conquestOf } from '@engine/safari/fast/conquest-of';
import { Choice } from '@engine/safari/game';
import { printBoard, printPrintout } from '@engine/safari/text/printout';
import { createSelector } from '@ngrx/store';
import { KeptGame } from '../../games/kept-game';
import { Moment } from '../../puzzle-page/history/timeline';
import { nextTick } from '../../puzzle-page/playback/playback-clock';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { safariStatus } from '../words/safari-status';
import { safariTimeline } from '../words/safari-timeline';
import { safariFeature } from './safari.reducer';

const STEP_MS = 600;

export const { selectBrush, selectMode, selectRefusal } = safariFeature;
export const { selectPlayback, selectPresenting } = safariFeature;
const { selectGame, selectLinkedStep } = safariFeature;

export const selectSetup = createSelector(selectGame, ({ setup }) => setup);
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

/** The choice whose recursion is to be traced, while that is the view. */
export const selectWatchedChoice = createSelector(
  selectBoard,
  selectChosen,
  selectMode,
  (board, chosen, mode): Choice | null =>
    mode === 'recursion' && chosen ? { board, cell: chosen } : null,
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

/** Whether the recursion is keeping its answer back. */
export const selectIsAnswerHidden = createSelector(
  selectMode,
  selectPlayback,
  preferencesFeature.selectHidesAnswer,
  (mode, { step, last }, hides) => hides && mode === 'recursion' && (last === 0 || step < last),
);

/** The recursion's part of the address. While it plays, no one step is the place to come back to. */
export const selectViewQuery = createSelector(
  selectGame,
  selectMode,
  selectPlayback,
  selectLinkedStep,
  ({ id }, mode, { step, last, playing }, linkedStep) => {
    const view = mode === 'recursion' ? mode : null;
    return { id, view, step: !view || playing ? null : last > 0 ? step : linkedStep };
  },
);

const selectStart = createSelector(selectHistory, ({ start }) => start);
const selectEntries = createSelector(selectHistory, ({ entries }) => entries);

export const selectTimeline = createSelector(
  selectSetup,
  selectStart,
  selectEntries,
  selectIsAnswerHidden,
  safariTimeline,
);

export const selectMoment = createSelector(selectHistory, ({ cursor }): Moment => ({
  entry: cursor,
  detail: 0,
}));
