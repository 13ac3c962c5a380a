import { inject } from '@angular/core';
import { NavigationError, Router } from '@angular/router';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { EMPTY, filter, map, switchMap, timer } from 'rxjs';
import { LoadingActions } from '../../ui/loading.actions';
import { NoticeActions } from './notices.actions';
import { noticesFeature } from './notices.reducer';

const FLEETING_MS = 4_000;

/** Takes good news away after a moment. */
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

/** No route has a guard, so a navigation fails only when its page's code cannot be fetched. */
export const reportMissingPage = createEffect(
  (router = inject(Router)) => {
    return router.events.pipe(
      filter((event) => event instanceof NavigationError),
      map(() => LoadingActions.failed()),
    );
  },
  { functional: true },
);
