import { Action, createActionGroup, emptyProps, props } from '@ngrx/store';

export const NoticeActions = createActionGroup({
  source: 'Notice',
  events: { Dismissed: props<Pick<Notice, 'topic'>>() },
});

export const NoticeTimerActions = createActionGroup({
  source: 'Notice Timer',
  events: { Elapsed: emptyProps() },
});

/** A message from outside the game. Each topic shows only its latest notice. */
export interface Notice {
  readonly topic: 'address' | 'deletion' | 'loading' | 'tabs' | 'sharing' | 'update';
  readonly text: string;
  /** Good news goes away by itself; anything else waits to be dismissed. */
  readonly fleeting?: boolean;
  readonly offer?: { readonly label: string; readonly action: Action };
}
