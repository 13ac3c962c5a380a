import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { distinctUntilChanged, map, merge, mergeMap, share, skipWhile } from 'rxjs';
import { GameStorage } from './game-storage';
import { RecentGamesActions, StorageActions } from './saved-games.actions';

const FAULT_MESSAGES = {
  full: 'Browser storage is full, so this game is not being saved. Delete some recent games, or save it as a file.',
  blocked:
    'Browser storage is blocked, so this game is not being saved. You can play on, and save it as a file.',
};

export const writeGames = createEffect(
  (actions$ = inject(Actions), storage = inject(GameStorage)) => {
    const reports$ = actions$.pipe(
      // A removal may have made room for a game that is still waiting.
      ofType(StorageActions.gameHeld, StorageActions.gameRemoved, StorageActions.gameRestored),
      map(() => storage.flush()),
      share(),
    );
    const forks$ = reports$.pipe(
      mergeMap(({ forks }) => forks.map((fork) => StorageActions.forked(fork))),
    );
    // One message for each spell of trouble, not one for each move.
    const faults$ = reports$.pipe(
      map(({ fault }) => fault),
      skipWhile((fault) => !fault),
      distinctUntilChanged(),
      map((fault) =>
        fault
          ? StorageActions.failed({ message: FAULT_MESSAGES[fault] })
          : StorageActions.recovered(),
      ),
    );
    return merge(forks$, faults$);
  },
  { functional: true },
);

export const removeGame = createEffect(
  (actions$ = inject(Actions), storage = inject(GameStorage)) => {
    return actions$.pipe(
      ofType(RecentGamesActions.deleted),
      map(({ stored }) => {
        storage.remove(stored.id);
        return StorageActions.gameRemoved();
      }),
    );
  },
  { functional: true },
);

export const restoreGame = createEffect(
  (actions$ = inject(Actions), storage = inject(GameStorage)) => {
    return actions$.pipe(
      ofType(RecentGamesActions.restored),
      map((kept) => {
        storage.hold(kept);
        return StorageActions.gameRestored();
      }),
    );
  },
  { functional: true },
);

export const listGames = createEffect(
  (actions$ = inject(Actions), storage = inject(GameStorage)) => {
    return actions$.pipe(
      ofType(
        RecentGamesActions.shown,
        RecentGamesActions.changedElsewhere,
        StorageActions.gameRestored,
        StorageActions.gameRemoved,
      ),
      map(() => StorageActions.listed({ games: storage.list() })),
    );
  },
  { functional: true },
);
