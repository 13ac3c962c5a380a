import { Cell } from '@engine/grid';
import { jumpTo, record, startHistory } from '@engine/history';
import { Refusal, refuse } from '@engine/result';
import { ANIMALS } from '@engine/safari/animal';
import { randomCell } from '@engine/safari/board';
import { EXAMPLE_BOARD } from '@engine/safari/example';
import {
  SafariHistory,
  SafariMove,
  SafariSetup,
  playSafari,
  startSafari,
} from '@engine/safari/game';
import { sizeOfSetup } from '@engine/saved-game';
import { createFeature, createReducer, on } from '@ngrx/store';
import { AddressActions, SafariGameActions } from '../../games/games.actions';
import { RecentGamesActions, StorageActions } from '../../games/saving/saved-games.actions';
import {
  NO_PLAYBACK,
  Playback,
  advance,
  isDue,
  pauseAt,
  play,
  stop,
  togglePlay,
} from '../../puzzle-page/playback/playback';
import { RecursionActions, SafariMode, SafariPageActions, TracerActions } from './safari.actions';

/** Safari's state. The conquest follows from the board and the chosen cell, so selectors work it out. */
export interface SafariState {
  readonly game: {
    /** Null until the first game has been opened; the page shows nothing before that. */
    readonly id: string | null;
    readonly setup: SafariSetup;
    readonly history: SafariHistory;
  };
  readonly mode: SafariMode;
  /** The letter that a click paints while editing. */
  readonly brush: string;
  readonly playback: Playback;
  readonly refusal: Refusal | null;
}

type State = SafariState;

export const initialState: State = {
  game: {
    id: null,
    setup: { board: EXAMPLE_BOARD },
    history: startHistory(startSafari({ board: EXAMPLE_BOARD })),
  },
  mode: 'result',
  brush: ANIMALS[0].letter,
  playback: NO_PLAYBACK,
  refusal: null,
};

/** Dealing: the seed fills the board, and chooses a first cell. */
function deal(state: State, id: string, setup: SafariSetup): State {
  return setMode(
    { ...state, game: { id, setup, history: startHistory(startSafari(setup)) } },
    'result',
  );
}

/** Choosing: the animal on a cell conquers, always on the starting board. It ends any editing. */
function choose(state: State, cell: Cell): State {
  return makeMove(state, { type: 'choose', cell }, state.mode === 'edit' ? 'result' : state.mode);
}

/** Painting: the brush's animal replaces the one on a cell. */
function paint(state: State, cell: Cell): State {
  return makeMove(state, { type: 'paint', cell, animal: state.brush }, state.mode);
}

export const safariFeature = createFeature({
  name: 'safari',
  reducer: createReducer(
    initialState,

    // The game
    on(SafariGameActions.dealt, (state, { id, setup }): State => deal(state, id, setup)),
    on(SafariPageActions.cellChosen, (state, { cell }): State => choose(state, cell)),
    on(SafariPageActions.randomCellRequested, (state, { seed }): State =>
      choose(state, randomCell(seed, sizeOfSetup(state.game.setup))),
    ),
    on(SafariPageActions.cellPainted, (state, { cell }): State => paint(state, cell)),

    // The controls
    on(SafariPageActions.modeToggled, (state, { mode }): State =>
      setMode(state, mode === state.mode ? 'result' : mode),
    ),
    on(SafariPageActions.brushPicked, (state, { letter }): State => ({
      ...state,
      brush: letter,
      refusal: null,
    })),
    on(SafariPageActions.historyStepped, (state, { by }): State =>
      jump(state, state.game.history.cursor + by),
    ),
    on(SafariPageActions.historyJumped, (state, { entry }): State => jump(state, entry)),

    // The recursion's playback
    on(TracerActions.finished, (state, { last }): State => ({
      ...state,
      playback: play(state.playback, last),
    })),
    on(TracerActions.failed, (state, { message }): State => ({
      ...setMode(state, 'result'),
      refusal: refuse(message),
    })),
    on(RecursionActions.ticked, (state, tick): State => {
      const { playback } = state;
      if (!isDue(playback, tick)) return state;
      return { ...state, playback: advance(playback, playback.step + 1 < playback.last) };
    }),
    on(RecursionActions.playToggled, (state): State => ({
      ...state,
      playback: togglePlay(state.playback),
    })),
    on(RecursionActions.stepChosen, (state, { step }): State => ({
      ...state,
      playback: pauseAt(state.playback, step),
    })),

    // The rest of the app
    on(SafariGameActions.resumed, (state, { id, setup, history }): State =>
      setMode({ ...state, game: { id, setup, history } }, 'result'),
    ),
    on(AddressActions.changed, (state, { puzzle }): State =>
      puzzle === 'safari' ? state : setMode(state, 'result'),
    ),
    on(StorageActions.forked, (state, { from, to }): State =>
      state.game.id === from ? { ...state, game: { ...state.game, id: to } } : state,
    ),
    on(RecentGamesActions.deleted, (state, { stored }): State =>
      state.game.id === stored.id ? { ...state, game: initialState.game } : state,
    ),
  ),
});

/** Switches what the board shows, which ends any playback. */
function setMode(state: State, mode: SafariMode): State {
  return { ...state, mode, playback: stop(state.playback), refusal: null };
}

/** Records a move, or else says why it cannot be made. */
function makeMove(state: State, move: SafariMove, mode: SafariMode): State {
  const history = record(state.game.history, move, playSafari);
  if (!history.ok) return { ...state, refusal: history };
  return setMode({ ...state, game: { ...state.game, history: history.value } }, mode);
}

/** Undo, redo or a click in the history. It leaves the recursion for the result. */
function jump(state: State, entry: number): State {
  const history = jumpTo(state.game.history, entry, playSafari);
  if (history === state.game.history) return state;
  return setMode(
    { ...state, game: { ...state.game, history } },
    state.mode === 'recursion' ? 'result' : state.mode,
  );
}
