import { createFeature, createReducer, on } from '@ngrx/store';
import { AddressActions } from '../games.actions';
import { StoredGame } from './game-storage';
import { StorageActions } from './saved-games.actions';

interface State {
  readonly games: readonly StoredGame[];
  /** How much of a long game has been replayed, while one is being opened. */
  readonly replayProgress: number | null;
}

const initialState: State = { games: [], replayProgress: null };

export const savedGamesFeature = createFeature({
  name: 'savedGames',
  reducer: createReducer(
    initialState,
    on(StorageActions.listed, (state, { games }): State => ({ ...state, games })),
    on(AddressActions.replayProgressed, (state, { fraction }): State => ({
      ...state,
      replayProgress: fraction,
    })),
    // A replay ends with its game being held, or is abandoned for another address.
    on(StorageActions.gameHeld, AddressActions.changed, (state): State => ({
      ...state,
      replayProgress: null,
    })),
  ),
});
