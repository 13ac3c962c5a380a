import { inject } from '@angular/core';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { EMPTY, map, switchMap, timer } from 'rxjs';
import { NoticeActions } from './notices.actions';
import { noticesFeature } from './notices.reducer';

const FLEETING_MS = 4_000;

export const expireNotices = createEffect(
  (store = inject(Store)) => {
    return store
      .select(noticesFeature.selectFleetingNotice)
      .pipe(
        switchMap((notice) =>
          notice
            ? timer(FLEETING_MS).pipe(map(() => NoticeActions.expired({ topic: notice.topic })))
            : EMPTY,
        ),
      );
  },
  { functional: true },
);
