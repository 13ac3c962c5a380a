import { createActionGroup, props } from '@ngrx/store';
import { Draft } from '../draft';

/** A stored game, and what the list calls it. */
export interface ListedGame {
  readonly id: string;
  readonly title: string;
}

/** Why storage took no write. */
export type Fault = 'full' | 'blocked';

export const RecentGamesActions = createActionGroup({
  source: 'Recent Games',
  events: {
    Deleted: props<{ stored: ListedGame }>(),
    Restored: props<{ stored: ListedGame }>(),
    Erased: props<{ stored: ListedGame }>(),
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
