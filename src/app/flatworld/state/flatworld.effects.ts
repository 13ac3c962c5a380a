import { inject } from '@angular/core';
import { createEffect } from '@ngrx/effects';
import { concatLatestFrom } from '@ngrx/operators';
import { Store } from '@ngrx/store';
import { EMPTY, catchError, distinctUntilChanged, filter, map, of, switchMap } from 'rxjs';
import { PlayActions } from '../../games/games.actions';
import { scheduleTicks } from '../../puzzle-page/playback/playback-clock';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { Solver } from '../solver/solver';
import { RollPlaybackActions, SolverActions } from './flatworld.actions';
import {
  selectKeptGame,
  selectNextRoll,
  selectNextTick,
  selectQuestion,
} from './flatworld.selectors';

/** The timer: while a roll plays, it dispatches a tick when the next collision is due. */
export const playRoll = createEffect(
  (store = inject(Store)) => {
    return scheduleTicks(store.select(selectNextTick)).pipe(
      concatLatestFrom(() => store.select(preferencesFeature.selectWaitsAtHits)),
      map(([{ run, step }, waitsAtHits]) => RollPlaybackActions.ticked({ run, step, waitsAtHits })),
    );
  },
  { functional: true },
);

/** Times the pause between two rolls of a Solve. */
export const paceSolve = createEffect(
  (store = inject(Store)) => {
    return scheduleTicks(store.select(selectNextRoll)).pipe(map(() => SolverActions.nextRollDue()));
  },
  { functional: true },
);

/** Reports the game after every change, so that it is saved. */
export const reportGame = createEffect(
  (store = inject(Store)) => {
    return store.select(selectKeptGame).pipe(
      filter((kept) => kept !== null),
      map((kept) => PlayActions.reported(kept)),
    );
  },
  { functional: true },
);

/** Searches for what is not yet known. It follows the state, so no answer is for an old position. */
export const search = createEffect(
  (store = inject(Store), solver = inject(Solver)) => {
    return store.select(selectQuestion).pipe(
      // Only the rolls of a solve can come between two questions about par, and they do not alter it.
      distinctUntilChanged((a, b) => a?.unknown === 'par' && b?.unknown === 'par'),
      switchMap((question) => {
        if (!question) return EMPTY;
        const found =
          question.unknown === 'par' ? SolverActions.parFound : SolverActions.bestLineFound;
        return solver.solve(question.world).pipe(
          map((reply) =>
            typeof reply === 'number'
              ? SolverActions.progressed({ fraction: reply })
              : found({ solution: reply }),
          ),
          catchError(({ message }: Error) => of(SolverActions.failed({ message }))),
        );
      }),
    );
  },
  { functional: true },
);
