import { DOCUMENT, inject } from '@angular/core';
import { SwUpdate } from '@angular/service-worker';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { filter, map, merge, tap } from 'rxjs';
import { UpdateActions } from './updates.actions';

export const offerUpdate = createEffect(
  (updates = inject(SwUpdate)) => {
    return merge(
      updates.versionUpdates.pipe(filter(({ type }) => type === 'VERSION_READY')),
      // The running version has lost its cached files, and a reload is the cure for that too.
      updates.unrecoverable,
    ).pipe(map(() => UpdateActions.versionReady()));
  },
  { functional: true },
);

export const reload = createEffect(
  (actions$ = inject(Actions), document = inject(DOCUMENT)) => {
    return actions$.pipe(
      ofType(UpdateActions.reloadAccepted),
      tap(() => document.location.reload()),
    );
  },
  { functional: true, dispatch: false },
);
