import { Puzzle } from '@engine/saved-game';
import { createActionGroup, props } from '@ngrx/store';
import { Draft } from '../draft';
import { Query } from '../game-address';

/** A stored game, and what the list calls it. */
export interface ListedGame {
  readonly id: string;
  readonly title: string;
}

/** Why storage took no write. */
export type Fault = 'full' | 'not responding' | 'blocked';

export const RecentGamesActions = createActionGroup({
  source: 'Recent Games',
  events: {
    Deleted: props<{ stored: ListedGame }>(),
    Restored: props<{ stored: ListedGame }>(),
    Erased: props<{ stored: ListedGame }>(),
  },
});

/** What the notices about saved games offer. */
export const StorageNoticeActions = createActionGroup({
  source: 'Storage Notice',
  events: {
    Restored: props<{ stored: ListedGame }>(),
    Erased: props<{ stored: ListedGame }>(),
    'Read Retried': props<{ puzzle: Puzzle; query: Query }>(),
  },
});

export const StorageActions = createActionGroup({
  source: 'Storage',
  events: {
    Saved: props<{ draft: Draft }>(),
    Forked: props<{ from: string; to: string }>(),
    'Save Failed': props<{ id: string; fault: Fault }>(),
    'Deletion Failed': props<{ stored: ListedGame; fault: Fault }>(),
    'Change Failed': props<{ stored: ListedGame; fault: Fault }>(),
  },
});
