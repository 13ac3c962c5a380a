import { FlatworldHistory, startFlatworld } from '@engine/flatworld/game';
import { startHistory } from '@engine/history';
import { refuse } from '@engine/result';
import { Action, createFeature, createReducer, on } from '@ngrx/store';
import { AddressActions } from '../../games/games.actions';
import { RecentGamesActions, StorageActions } from '../../games/saving/saved-games.actions';
import {
  PLAYBACK_ACTIONS,
  PlaybackClockActions,
  PlaybackControlActions,
} from '../../puzzle-page/playback/playback.actions';
import { newRun, playbackReducer } from '../../puzzle-page/playback/playback.reducer';
import { aimedAtNext, clicked } from './click.transitions';
import { FlatworldGameActions, FlatworldPageActions, SolverActions } from './flatworld.actions';
import { FlatworldState, fallStep, initialState, latestRoll } from './flatworld.state';
import { atStep, jumped, restingAt, stepped } from './position.transitions';
import { searched, solvedFurther, unwished, wished } from './solving.transitions';

function opened(state: FlatworldState, history: FlatworldHistory): FlatworldState {
  return restingAt({ ...state, tool: 'play', marksSafeSquares: false }, history);
}

/** The playback reducer moves the step; this applies that step's collision to the shown world. */
function playedBack(state: FlatworldState, action: Action): FlatworldState {
  const playback = playbackReducer(state.playback, action);
  if (playback === state.playback) return state;
  if (playback.step === state.playback.step) return { ...state, playback, refusal: null };

  const fall = fallStep(latestRoll(state.history));
  const ticked = action.type === PlaybackClockActions.ticked.type;
  if (state.best && playback.step > fall) {
    const wish = action.type === PlaybackControlActions.skipped.type ? 'rush' : state.wish;
    return solvedFurther({ ...state, wish }, state.best, ticked);
  }
  const waits = ticked && playback.waitsAtHits && playback.step < fall;
  return atStep(state, waits ? { ...playback, playing: false, ticked: false } : playback);
}

export const flatworldFeature = createFeature({
  name: 'flatworld',
  reducer: createReducer(
    initialState,
    on(FlatworldGameActions.dealt, (state, { id, setup }): FlatworldState =>
      opened({ ...state, id, setup }, startHistory(startFlatworld(setup))),
    ),
    on(FlatworldGameActions.resumed, (state, { id, setup, history }): FlatworldState =>
      opened({ ...state, id, setup }, history),
    ),
    on(FlatworldPageActions.squareClicked, (state, { square }): FlatworldState =>
      clicked(state, square),
    ),
    on(FlatworldPageActions.nextTargetRequested, (state, { square }): FlatworldState =>
      aimedAtNext(state, square),
    ),
    on(FlatworldPageActions.toolToggled, (state, { tool }): FlatworldState => ({
      ...unwished(state),
      tool: tool === state.tool ? 'play' : tool,
      aim: null,
      refusal: null,
    })),
    on(FlatworldPageActions.safeSquaresToggled, (state): FlatworldState => ({
      ...state,
      marksSafeSquares: !state.marksSafeSquares,
      refusal: null,
    })),
    on(FlatworldPageActions.hintRequested, (state): FlatworldState => wished(state, 'hint')),
    on(FlatworldPageActions.solveRequested, (state): FlatworldState => wished(state, 'solve')),
    on(FlatworldPageActions.historyStepped, (state, { by }): FlatworldState => stepped(state, by)),
    on(FlatworldPageActions.historyJumped, (state, moment): FlatworldState =>
      jumped(state, moment),
    ),
    on(...PLAYBACK_ACTIONS, (state, action): FlatworldState => playedBack(state, action)),
    on(SolverActions.progressed, (state, { fraction }): FlatworldState => ({
      ...state,
      searchProgress: fraction,
    })),
    on(SolverActions.finished, (state, { subject, solution }): FlatworldState =>
      searched(state, subject, solution),
    ),
    on(SolverActions.failed, (state, { message }): FlatworldState => ({
      ...unwished(state),
      searchProgress: 0,
      searchFailed: true,
      refusal: refuse(message),
    })),
    // Off the page there is no run to play. Only the settings, such as speed, are shared with Safari.
    on(AddressActions.changed, (state, { puzzle }): FlatworldState =>
      puzzle === 'flatworld'
        ? state
        : { ...restingAt(state, state.history), playback: newRun(state.playback) },
    ),
    on(RecentGamesActions.deleted, (state, { stored }): FlatworldState =>
      state.id === stored.id ? { ...initialState, playback: state.playback } : state,
    ),
    on(StorageActions.forked, (state, { from, to }): FlatworldState =>
      state.id === from ? { ...state, id: to } : state,
    ),
  ),
});
