// Keeps the lesson's part of the address in step with the lesson, so that the address opens there.
import { inject } from '@angular/core';
import { Router } from '@angular/router';
import { sizeOfSetup } from '@engine/saved-game';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { concatLatestFrom } from '@ngrx/operators';
import { Store } from '@ngrx/store';
import { debounceTime, distinctUntilChanged, filter, map, switchMap } from 'rxjs';
import { lessonFromQuery } from '../../games/address/lesson-link';
import { QUERY_KEYS, Query, VIEW_KEYS, paramsOf } from '../../games/game-address';
import { AddressActions, SafariGameActions } from '../../games/games.actions';
import { LessonAddressActions } from './safari.actions';
import { selectAddressView, selectGame } from './safari.selectors';

/** Browsers limit how often the address may change, and a held key steps faster than that. */
const SETTLE_MS = 120;

/** Opens the lesson that the address describes, as soon as Safari holds the address's game. */
export const openLesson = createEffect(
  (actions$ = inject(Actions), store = inject(Store), router = inject(Router)) => {
    return actions$.pipe(
      ofType(AddressActions.opened, SafariGameActions.dealt, SafariGameActions.resumed),
      map((action) => ('draft' in action ? action.draft.id : action.id)),
      concatLatestFrom(() => store.select(selectGame)),
      filter(([id, game]) => id === game.id),
      map(([, { setup }]) => {
        const view = paramsOf(router.routerState.snapshot, VIEW_KEYS);
        return lessonFromQuery(view, sizeOfSetup(setup)).link;
      }),
      filter((link) => link !== null),
      map((link) => LessonAddressActions.opened(link)),
    );
  },
  { functional: true },
);

/** Writes the lesson into the address, without adding to the browser's history. */
export const writeLesson = createEffect(
  (store = inject(Store), router = inject(Router)) => {
    const gameQuery = (): Query => paramsOf(router.routerState.snapshot, QUERY_KEYS);
    return store.select(selectAddressView).pipe(
      distinctUntilChanged(
        (a, b) => a.id === b.id && VIEW_KEYS.every((key) => a.view[key] === b.view[key]),
      ),
      debounceTime(SETTLE_MS),
      // The user may have gone on to another game or page.
      filter(({ id }) => !router.currentNavigation() && gameQuery().game === id),
      switchMap(({ view }) =>
        router.navigate([], { queryParams: { ...gameQuery(), ...view }, replaceUrl: true }),
      ),
    );
  },
  { functional: true, dispatch: false },
);
