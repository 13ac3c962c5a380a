import { inject } from '@angular/core';
import { NavigationEnd, Router } from '@angular/router';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { filter, map, switchMap } from 'rxjs';
import { QUERY_KEYS, puzzleOf, queryOf } from '../game-address';
import { AddressActions, NewGameActions } from '../games.actions';
import { freshGameId } from '../kept-game';
import { GameStorage } from '../saving/game-storage';
import { StorageActions } from '../saving/saved-games.actions';

export const announceAddress = createEffect(
  (router = inject(Router)) => {
    return router.events.pipe(
      filter((event) => event instanceof NavigationEnd),
      map(() => {
        const { snapshot } = router.routerState;
        const { queryParamMap, fragment } = snapshot.root;
        const keys = QUERY_KEYS.filter((key) => queryParamMap.has(key));
        const query = Object.fromEntries(keys.map((key) => [key, queryParamMap.get(key)]));
        return AddressActions.changed({ puzzle: puzzleOf(snapshot), address: { query, fragment } });
      }),
    );
  },
  { functional: true },
);

/** Every new game gets an address of its own, and opens from there like any other. */
export const goToNewGame = createEffect(
  (actions$ = inject(Actions), router = inject(Router), storage = inject(GameStorage)) => {
    return actions$.pipe(
      ofType(NewGameActions.requested),
      switchMap(({ game }) => {
        const kept = { id: freshGameId(), game };
        storage.hold(kept);
        return router.navigate([game.puzzle], { queryParams: queryOf(kept) });
      }),
    );
  },
  { functional: true, dispatch: false },
);

export const followFork = createEffect(
  (actions$ = inject(Actions), router = inject(Router)) => {
    return actions$.pipe(
      ofType(StorageActions.forked),
      filter(({ from }) => router.routerState.snapshot.root.queryParamMap.get('game') === from),
      switchMap(({ to }) =>
        router.navigate([], {
          queryParams: { game: to },
          queryParamsHandling: 'merge',
          replaceUrl: true,
        }),
      ),
    );
  },
  { functional: true, dispatch: false },
);
