import { inject } from '@angular/core';
import { playFlatworld, startFlatworld } from '@engine/flatworld/game';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { EMPTY, catchError, distinctUntilChanged, map, of, switchMap } from 'rxjs';
import { followAddress } from '../../games/address/follow-address';
import { saveChanges } from '../../games/saving/save-changes';
import { scheduleTicks } from '../../puzzle-page/playback/playback-clock';
import { Solver } from '../solver/solver';
import { FlatworldGameActions, SolverActions } from './flatworld.actions';
import { selectKeptGame, selectNextTick, selectQuestion } from './flatworld.selectors';

export const openGame = createEffect(
  (store = inject(Store)) => {
    return followAddress(store.select(selectKeptGame), {
      puzzle: 'flatworld',
      ownGame: (game) => (game.puzzle === 'flatworld' ? game : null),
      start: startFlatworld,
      play: playFlatworld,
      dealt: FlatworldGameActions.dealt,
      resumed: FlatworldGameActions.resumed,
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

export const playRoll = createEffect(
  (store = inject(Store)) => {
    return scheduleTicks(store.select(selectNextTick));
  },
  { functional: true },
);

/** Like the clock, the search follows from the state, so its answer is never for an old position. */
export const search = createEffect(
  (store = inject(Store), solver = inject(Solver)) => {
    return store.select(selectQuestion).pipe(
      // Only the rolls of a solve can come between two questions about par, and they do not alter it.
      distinctUntilChanged((a, b) => a?.subject === 'opening' && b?.subject === 'opening'),
      switchMap((question) => {
        if (!question) return EMPTY;
        return solver.solve(question.world).pipe(
          map((reply) =>
            typeof reply === 'number'
              ? SolverActions.progressed({ fraction: reply })
              : SolverActions.finished({ subject: question.subject, solution: reply }),
          ),
          catchError(({ message }: Error) => of(SolverActions.failed({ message }))),
        );
      }),
    );
  },
  { functional: true },
);
