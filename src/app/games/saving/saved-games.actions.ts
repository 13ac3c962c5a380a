import { createActionGroup, emptyProps, props } from '@ngrx/store';
import { KeptGame } from '../kept-game';
import { StoredGame } from './game-storage';

export const RecentGamesActions = createActionGroup({
  source: 'Recent Games',
  events: {
    Shown: emptyProps(),
    'Changed Elsewhere': emptyProps(),
    Deleted: props<{ stored: StoredGame }>(),
    Restored: props<KeptGame>(),
  },
});

export const StorageActions = createActionGroup({
  source: 'Storage',
  events: {
    Listed: props<{ games: readonly StoredGame[] }>(),
    'Game Held': emptyProps(),
    'Game Removed': emptyProps(),
    'Game Restored': emptyProps(),
    Forked: props<{ from: string; to: string }>(),
    Failed: props<{ message: string }>(),
    Recovered: emptyProps(),
  },
});
