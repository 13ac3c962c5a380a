import { Hint } from '@engine/flatworld/par/hint';
import { SolvedWorld } from '@engine/flatworld/par/solved-world';
import { createFeature, createReducer, on } from '@ngrx/store';
import { AddressActions, FlatworldGameActions, ResultActions } from '../../games/games.actions';
import {
  BoardActions,
  FlatworldPageActions as Page,
  RollPlaybackActions,
} from '../state/flatworld.actions';
import { HelpActions, SolverActions } from './solver.actions';

/** Enough for the puzzle as it began and the positions around the present one. */
const SOLUTIONS_KEPT = 4;

/** What the solver knows, and what the user wants of it. It watches the game, which never looks back. */
export interface SolverState {
  /** The latest solutions, newest first. Each serves for as long as the player follows it. */
  readonly solved: readonly SolvedWorld[];
  /** What the user has asked for. `finish` is a Solve that was skipped to its end. */
  readonly request: 'hint' | 'solve' | 'finish' | null;
  /** Whether a Solve waits before its next move. */
  readonly paused: boolean;
  readonly hint: Hint | null;
  /** For a game that ended short: the number of the move that lost it, if that can be proven. */
  readonly review: { readonly losingMove: number | null } | null;
  /** The fraction of its budget that the running search has spent. */
  readonly progress: number;
  /** Why the last search failed. It is tried again when the user next does something. */
  readonly failure: string | null;
}

type State = SolverState;

const IDLE = { request: null, paused: false, hint: null, progress: 0, failure: null };
const initialState: State = { ...IDLE, solved: [], review: null };

export const solverFeature = createFeature({
  name: 'solver',
  reducer: createReducer(
    initialState,
    on(HelpActions.hintPressed, (state): State => ({ ...state, request: 'hint', failure: null })),
    on(HelpActions.solvePressed, Page.gaveUp, (state): State => ({
      ...state,
      ...IDLE,
      request: 'solve',
    })),

    // A Solve obeys the playback's buttons.
    on(
      RollPlaybackActions.paused,
      RollPlaybackActions.stepped,
      HelpActions.stepPressed,
      (state): State => ({
        ...state,
        hint: null,
        paused: true,
      }),
    ),
    on(RollPlaybackActions.resumed, (state): State => ({ ...state, paused: false })),
    on(RollPlaybackActions.skipped, (state): State => ({
      ...state,
      request: state.request === 'solve' ? 'finish' : state.request,
      paused: false,
    })),

    // Whatever else the user does ends a hint or a Solve.
    on(
      HelpActions.stopPressed,
      BoardActions.roundyPlaced,
      BoardActions.roundyRolled,
      BoardActions.roundyAimed,
      BoardActions.roundyMarked,
      Page.editingSwitched,
      Page.escapePressed,
      Page.historyStepped,
      Page.historyJumped,
      ResultActions.goBackPressed,
      ResultActions.tryAgainPressed,
      (state): State => ({ ...state, ...IDLE }),
    ),
    on(AddressActions.changed, (state, { puzzle }): State =>
      puzzle === 'flatworld' ? state : { ...state, ...IDLE },
    ),
    on(FlatworldGameActions.dealt, FlatworldGameActions.resumed, (): State => initialState),

    // The searches' answers
    on(SolverActions.progressed, (state, { fraction }): State => ({
      ...state,
      progress: fraction,
    })),
    on(SolverActions.solutionFound, (state, { solved }): State => ({
      ...state,
      solved: [solved, ...state.solved].slice(0, SOLUTIONS_KEPT),
      progress: 0,
    })),
    on(SolverActions.hintFound, (state, { hint }): State => ({ ...state, ...IDLE, hint })),
    on(SolverActions.playToReviewChanged, (state): State => ({ ...state, review: null })),
    on(SolverActions.losingMoveFound, (state, { move }): State => ({
      ...state,
      review: { losingMove: move },
    })),
    on(SolverActions.failed, (state, { message }): State => ({
      ...state,
      ...IDLE,
      failure: message,
    })),
  ),
});
