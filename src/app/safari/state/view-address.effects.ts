// Keeps `view` and `step` in the address in step with the recursion, so that a link opens there.
import { inject } from '@angular/core';
import { Router } from '@angular/router';
import { numberOf } from '@engine/settings';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { debounceTime, distinctUntilChanged, filter, map, switchMap } from 'rxjs';
import { puzzleOfRoute } from '../../games/game-address';
import { AddressActions, SafariGameActions } from '../../games/games.actions';
import { RecursionActions } from './safari.actions';
import { selectViewQuery } from './safari.selectors';

/** Browsers limit how often the address may change, and a held key steps faster than that. */
const SETTLE_MS = 120;

/** Goes to the step that the address names, whenever a game has been opened. */
export const openLinkedStep = createEffect(
  (actions$ = inject(Actions), router = inject(Router)) => {
    return actions$.pipe(
      ofType(AddressActions.opened, SafariGameActions.dealt, SafariGameActions.resumed),
      map(() => router.routerState.snapshot),
      filter(
        (route) =>
          puzzleOfRoute(route) === 'safari' && route.root.queryParams['view'] === 'recursion',
      ),
      map(({ root }) =>
        RecursionActions.linkOpened({ step: numberOf(root.queryParamMap.get('step') ?? '') || 0 }),
      ),
    );
  },
  { functional: true },
);

/** Writes the view and the step into the address, without adding to the browser's history. */
export const writeStep = createEffect(
  (store = inject(Store), router = inject(Router)) => {
    return store.select(selectViewQuery).pipe(
      distinctUntilChanged((a, b) => a.id === b.id && a.view === b.view && a.step === b.step),
      debounceTime(SETTLE_MS),
      // The user may have gone on to another game or page.
      filter(
        ({ id }) =>
          !router.currentNavigation() &&
          router.routerState.snapshot.root.queryParams['game'] === id,
      ),
      switchMap(({ view, step }) =>
        router.navigate([], {
          queryParams: { view, step },
          queryParamsHandling: 'merge',
          replaceUrl: true,
        }),
      ),
    );
  },
  { functional: true, dispatch: false },
);
