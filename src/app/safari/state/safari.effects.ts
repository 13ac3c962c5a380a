import { inject } from '@angular/core';
import { playSafari, startSafari } from '@engine/safari/game';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { EMPTY, catchError, map, of, switchMap } from 'rxjs';
import { followAddress } from '../../games/address/follow-address';
import { saveChanges } from '../../games/saving/save-changes';
import { scheduleTicks } from '../../puzzle-page/playback/playback-clock';
import { Tracer } from '../recursion/tracer';
import { SafariGameActions, TracerActions } from './safari.actions';
import { selectKeptGame, selectNextTick, selectWatchedChoice } from './safari.selectors';

export const openGame = createEffect(
  (store = inject(Store)) => {
    return followAddress(store.select(selectKeptGame), {
      puzzle: 'safari',
      ownGame: (game) => (game.puzzle === 'safari' ? game : null),
      start: startSafari,
      play: playSafari,
      dealt: SafariGameActions.dealt,
      resumed: SafariGameActions.resumed,
    });
  },
  { functional: true },
);

export const saveGame = createEffect(
  (store = inject(Store)) => {
    return saveChanges(store.select(selectKeptGame));
  },
  { functional: true },
);

/** The trace lives outside the store, so the reducer is told just its length. */
export const traceRecursion = createEffect(
  (store = inject(Store), tracer = inject(Tracer)) => {
    return store.select(selectWatchedChoice).pipe(
      switchMap((choice) => {
        if (!choice) return EMPTY;
        return tracer.watch(choice).pipe(
          map(({ steps }) => TracerActions.finished({ last: steps.length - 1 })),
          catchError(({ message }: Error) => of(TracerActions.failed({ message }))),
        );
      }),
    );
  },
  { functional: true },
);

export const playRecursion = createEffect(
  (store = inject(Store)) => {
    return scheduleTicks(store.select(selectNextTick));
  },
  { functional: true },
);
