import { Cell, sameCell } from '@engine/grid';
import { jumpTo, record, startHistory } from '@engine/history';
import { Refusal, refuse } from '@engine/result';
import { ANIMALS } from '@engine/safari/animal';
import { randomCell, sizeOf } from '@engine/safari/board';
import { EXAMPLE_BOARD } from '@engine/safari/example';
import {
  SafariHistory,
  SafariMove,
  SafariPosition,
  SafariSetup,
  playSafari,
  startSafari,
} from '@engine/safari/game';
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
import {
  RecursionActions,
  SafariControlActions,
  SafariMode,
  SafariPageActions,
  TracerActions,
} from './safari.actions';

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
  /** The step at which a link asks the recursion to wait, once it has been traced. */
  readonly linkedStep: number | null;
  readonly presenting: boolean;
  readonly refusal: Refusal | null;
}

type State = SafariState;

const placeholder = { board: EXAMPLE_BOARD };

export const initialState: State = {
  game: { id: null, setup: placeholder, history: startHistory(startSafari(placeholder)) },
  mode: 'result',
  brush: ANIMALS[0].letter,
  playback: NO_PLAYBACK,
  linkedStep: null,
  presenting: false,
  refusal: null,
};

/** Dealing: the seed fills the board, and chooses a first cell. */
function deal(state: State, id: string, setup: SafariSetup): State {
  return openGame(state, { id, setup, history: startHistory(startSafari(setup)) });
}

/** Choosing: the animal on a cell conquers, always on the starting board. It ends any editing. */
function choose(state: State, cell: Cell): State {
  const { chosen } = state.game.history.present;
  const next = state.mode === 'edit' ? setMode(state, 'result') : state;
  if (chosen && sameCell(chosen, cell)) return { ...next, refusal: null };
  return makeMove(next, { type: 'choose', cell });
}

/** Painting: the brush's animal replaces the one on a cell, or on every cell of a drag. */
function paint(state: State, cells: readonly Cell[]): State {
  const animal = state.brush;
  if (cells.length > 1) return makeMove(state, { type: 'stroke', cells, animal });
  return makeMove(state, { type: 'paint', cell: cells[0], animal });
}

export const safariFeature = createFeature({
  name: 'safari',
  reducer: createReducer(
    initialState,

    // The game
    on(SafariGameActions.dealt, (state, { id, setup }): State => deal(state, id, setup)),
    on(
      SafariPageActions.cellChosen,
      SafariControlActions.bestStartChosen,
      (state, { cell }): State => choose(state, cell),
    ),
    on(SafariPageActions.randomCellRequested, (state, { seed }): State =>
      choose(state, anotherCell(state.game.history.present, seed)),
    ),
    on(SafariPageActions.cellsPainted, (state, { cells }): State => paint(state, cells)),

    // The controls
    on(SafariPageActions.modeChosen, (state, { mode }): State =>
      mode === state.mode ? state : setMode(state, mode),
    ),
    on(SafariControlActions.brushPicked, (state, { letter }): State => ({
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
      playback:
        state.linkedStep === null
          ? play(state.playback, last)
          : pauseAt(state.playback, state.linkedStep, last),
    })),
    on(TracerActions.failed, (state, { message }): State => ({
      ...setMode(state, 'result'),
      refusal: refuse(message),
    })),
    on(RecursionActions.ticked, (state, tick): State => {
      const { playback } = state;
      if (!isDue(playback, tick)) return state;
      return { ...state, playback: advance(playback, tick.to < playback.last, tick.to) };
    }),
    on(RecursionActions.playToggled, (state): State => ({
      ...state,
      playback: togglePlay(state.playback),
    })),
    on(RecursionActions.stepChosen, (state, { step }): State => ({
      ...state,
      playback: pauseAt(state.playback, step),
    })),
    on(RecursionActions.linkOpened, (state, { step }): State => ({
      ...state,
      mode: 'recursion',
      linkedStep: step,
      playback: pauseAt(state.playback, step),
    })),
    on(RecursionActions.presentingSwitched, (state, { presenting }): State => ({
      ...state,
      presenting,
    })),

    // The rest of the app
    on(SafariGameActions.resumed, (state, { id, setup, history }): State =>
      openGame(state, { id, setup, history }),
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

/** Starts afresh with another game. */
function openGame(state: State, game: State['game']): State {
  return setMode({ ...state, game }, 'result');
}

/** Switches what the board shows, which ends any playback. */
function setMode(state: State, mode: SafariMode): State {
  const presenting = state.presenting && mode === 'recursion';
  const playback = stop(state.playback);
  return { ...state, mode, presenting, playback, linkedStep: null, refusal: null };
}

/** Records a move, or else says why it cannot be made. */
function makeMove(state: State, move: SafariMove): State {
  const history = record(state.game.history, move, playSafari);
  if (!history.ok) return { ...state, refusal: history };
  return setMode({ ...state, game: { ...state.game, history: history.value } }, state.mode);
}

/** Undo, redo or a click in the history. It leaves the recursion. */
function jump(state: State, entry: number): State {
  const history = jumpTo(state.game.history, entry, playSafari);
  if (history.cursor === state.game.history.cursor) return state;
  const next = { ...state, game: { ...state.game, history } };
  return setMode(next, state.mode === 'recursion' ? 'result' : state.mode);
}

/** A random cell other than the chosen one, so that the button always does something. */
function anotherCell(position: SafariPosition, seed: string): Cell {
  const cell = randomCell(seed, sizeOf(position.board));
  const isChosen = position.chosen && sameCell(cell, position.chosen);
  return isChosen ? anotherCell(position, `${seed}+`) : cell;
}
