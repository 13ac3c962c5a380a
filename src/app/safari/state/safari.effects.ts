import { inject } from '@angular/core';
import { playSafari, startSafari } from '@engine/safari/game';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { EMPTY, catchError, map, of, switchMap } from 'rxjs';
import { followAddress } from '../../games/address/follow-address';
import { SafariGameActions } from '../../games/games.actions';
import { saveChanges } from '../../games/saving/save-changes';
import { scheduleTicks } from '../../puzzle-page/playback/playback-clock';
import { Tracer } from '../recursion/tracer';
import { RecursionActions, TracerActions } from './safari.actions';
import { selectKeptGame, selectNextTick, selectWatchedChoice } from './safari.selectors';

/** Opens the game that the address names. */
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

/** Saves the game after every change. */
export const saveGame = createEffect(
  (store = inject(Store)) => {
    return saveChanges(store.select(selectKeptGame));
  },
  { functional: true },
);

/** Traces the recursion that is being watched. The store is told only the trace's length. */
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

/** The timer: while the recursion plays, it dispatches a tick for each step. */
export const playRecursion = createEffect(
  (store = inject(Store)) => {
    return scheduleTicks(store.select(selectNextTick)).pipe(
      map(({ run, step }) => RecursionActions.ticked({ run, step })),
    );
  },
  { functional: true },
);
