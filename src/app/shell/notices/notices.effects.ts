import { inject } from '@angular/core';
import { NavigationError, Router } from '@angular/router';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { debounceTime, filter, map } from 'rxjs';
import { ClipboardActions } from '../../games/sharing/sharing.actions';
import { LoadingActions } from '../../ui/loading.actions';
import { NoticeTimerActions } from './notices.actions';

const FLEETING_MS = 4_000;

/** Takes good news away after a moment. */
export const expireNotices = createEffect(
  (actions$ = inject(Actions)) => {
    return actions$.pipe(
      ofType(ClipboardActions.copied),
      debounceTime(FLEETING_MS),
      map(() => NoticeTimerActions.elapsed()),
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
