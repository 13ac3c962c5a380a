import { inject } from '@angular/core';
import { NavigationError, Router } from '@angular/router';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { EMPTY, delay, filter, map, of, switchMap } from 'rxjs';
import { LoadingActions } from '../../ui/loading.actions';
import { NoticeActions } from './notices.actions';
import { noticesFeature } from './notices.reducer';

const FLEETING_MS = 4_000;

/** Takes good news away after a moment. */
export const expireNotices = createEffect(
  (store = inject(Store)) => {
    return store.select(noticesFeature.selectFleetingNotice).pipe(
      switchMap((notice) => (notice ? of(notice).pipe(delay(FLEETING_MS)) : EMPTY)),
      map(({ topic }) => NoticeActions.expired({ topic })),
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
