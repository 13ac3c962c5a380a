import { DOCUMENT, inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { concatLatestFrom } from '@ngrx/operators';
import { Store } from '@ngrx/store';
import { EMPTY, catchError, defer, map, mergeMap, of, tap } from 'rxjs';
import * as v from 'valibot';
import { BROWSER_STORAGE } from './browser-storage';
import { PreferenceActions, SPEEDS, THEMES } from './preferences.actions';
import { preferencesFeature } from './preferences.reducer';

const KEY = 'gridworlds.preferences';
const Stored = v.partial(
  v.object({
    theme: v.picklist(THEMES),
    letterKeys: v.boolean(),
    speed: v.picklist(SPEEDS),
    waitsAtHits: v.boolean(),
    skipsRefusals: v.boolean(),
    hidesAnswer: v.boolean(),
  }),
);

// Storage faults are ignored here: the defaults will do, and saving a game reports the fault.

export const restorePreferences = createEffect(
  (storage = inject(BROWSER_STORAGE)) => {
    return defer(() => of(v.parse(Stored, JSON.parse(storage().getItem(KEY) ?? '')))).pipe(
      map((preferences) => PreferenceActions.restored({ preferences })),
      catchError(() => EMPTY),
    );
  },
  { functional: true },
);

export const storePreferences = createEffect(
  (actions$ = inject(Actions), store = inject(Store), storage = inject(BROWSER_STORAGE)) => {
    return actions$.pipe(
      ofType(
        PreferenceActions.themeSwitched,
        PreferenceActions.speedSwitched,
        PreferenceActions.toggled,
      ),
      concatLatestFrom(() => store.select(preferencesFeature.selectPreferencesState)),
      mergeMap(([, preferences]) =>
        defer(() => of(storage().setItem(KEY, JSON.stringify(preferences)))).pipe(
          catchError(() => EMPTY),
        ),
      ),
    );
  },
  { functional: true, dispatch: false },
);

export const applyTheme = createEffect(
  (store = inject(Store), document = inject(DOCUMENT)) => {
    return store
      .select(preferencesFeature.selectTheme)
      .pipe(tap((theme) => document.documentElement.setAttribute('data-theme', theme)));
  },
  { functional: true, dispatch: false },
);
