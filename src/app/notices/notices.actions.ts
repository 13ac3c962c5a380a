import { createActionGroup, props } from '@ngrx/store';
import { Notice } from './notice';

export const NoticeActions = createActionGroup({
  source: 'Notice',
  events: { Dismissed: props<Pick<Notice, 'topic'>>(), Expired: props<Pick<Notice, 'topic'>>() },
});
