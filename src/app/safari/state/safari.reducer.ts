import { jumpTo, record, startHistory } from '@engine/history';
import { Refusal, refuse } from '@engine/result';
import { ANIMALS } from '@engine/safari/animal';
import { randomCell, sizeOf } from '@engine/safari/board';
import { EXAMPLE_BOARD } from '@engine/safari/example';
import {
  SafariHistory,
  SafariMove,
  SafariSetup,
  playSafari,
  startSafari,
} from '@engine/safari/game';
import { createFeature, createReducer, on } from '@ngrx/store';
import { AddressActions } from '../../games/games.actions';
import { RecentGamesActions, StorageActions } from '../../games/saving/saved-games.actions';
import { PLAYBACK_ACTIONS } from '../../puzzle-page/playback/playback.actions';
import {
  Playback,
  initialPlayback,
  newRun,
  playbackReducer,
} from '../../puzzle-page/playback/playback.reducer';
import { SafariGameActions, SafariMode, SafariPageActions, TracerActions } from './safari.actions';

export interface SafariState {
  /** Null until the first game has been opened; the page shows nothing before that. */
  readonly id: string | null;
  readonly setup: SafariSetup;
  readonly history: SafariHistory;
  readonly mode: SafariMode;
  /** The letter that a click paints while editing. */
  readonly brush: string;
  readonly playback: Playback;
  readonly refusal: Refusal | null;
}

const initialState: SafariState = {
  id: null,
  setup: { board: EXAMPLE_BOARD },
  history: startHistory(startSafari({ board: EXAMPLE_BOARD })),
  mode: 'result',
  brush: ANIMALS[0].letter,
  playback: initialPlayback,
  refusal: null,
};

/** A change of position or of mode ends any playback. */
function showing(state: SafariState, history: SafariHistory, mode: SafariMode): SafariState {
  return { ...state, history, mode, playback: newRun(state.playback), refusal: null };
}

function moved(state: SafariState, move: SafariMove, mode = state.mode): SafariState {
  const history = record(state.history, move, playSafari);
  return history.ok ? showing(state, history.value, mode) : { ...state, refusal: history };
}

function jumped(state: SafariState, entry: number): SafariState {
  const history = jumpTo(state.history, entry, playSafari);
  if (history === state.history) return state;
  return showing(state, history, state.mode === 'recursion' ? 'result' : state.mode);
}

export const safariFeature = createFeature({
  name: 'safari',
  reducer: createReducer(
    initialState,
    on(SafariGameActions.dealt, (state, { id, setup }): SafariState =>
      showing({ ...state, id, setup }, startHistory(startSafari(setup)), 'result'),
    ),
    on(SafariGameActions.resumed, (state, { id, setup, history }): SafariState =>
      showing({ ...state, id, setup }, history, 'result'),
    ),
    on(SafariPageActions.cellClicked, (state, { cell }): SafariState =>
      state.mode === 'edit'
        ? moved(state, { type: 'paint', cell, animal: state.brush })
        : moved(state, { type: 'choose', cell }),
    ),
    on(SafariPageActions.randomCellRequested, (state, { seed }): SafariState => {
      const cell = randomCell(seed, sizeOf(state.history.present.board));
      return moved(state, { type: 'choose', cell }, state.mode === 'edit' ? 'result' : state.mode);
    }),
    on(SafariPageActions.modeToggled, (state, { mode }): SafariState =>
      showing(state, state.history, mode === state.mode ? 'result' : mode),
    ),
    on(SafariPageActions.brushPicked, (state, { letter }): SafariState => ({
      ...state,
      brush: letter,
      refusal: null,
    })),
    on(SafariPageActions.historyStepped, (state, { by }): SafariState =>
      jumped(state, state.history.cursor + by),
    ),
    on(SafariPageActions.historyJumped, (state, { entry }): SafariState => jumped(state, entry)),
    on(TracerActions.finished, (state, { last }): SafariState => ({
      ...state,
      playback: newRun(state.playback, last, 0, true),
    })),
    on(TracerActions.failed, (state, { message }): SafariState => ({
      ...state,
      mode: 'result',
      refusal: refuse(message),
    })),
    on(...PLAYBACK_ACTIONS, (state, action): SafariState => {
      const playback = playbackReducer(state.playback, action);
      return playback === state.playback ? state : { ...state, playback };
    }),
    on(AddressActions.changed, (state, { puzzle }): SafariState =>
      puzzle === 'safari' ? state : showing(state, state.history, 'result'),
    ),
    on(RecentGamesActions.deleted, (state, { stored }): SafariState =>
      state.id === stored.id ? { ...initialState, playback: state.playback } : state,
    ),
    on(StorageActions.forked, (state, { from, to }): SafariState =>
      state.id === from ? { ...state, id: to } : state,
    ),
  ),
});
