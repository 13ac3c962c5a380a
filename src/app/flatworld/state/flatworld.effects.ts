import { inject } from '@angular/core';
import { seedOfDay } from '@engine/flatworld/challenge/daily';
import { createEffect } from '@ngrx/effects';
import { concatLatestFrom } from '@ngrx/operators';
import { Action, Store } from '@ngrx/store';
import {
  EMPTY,
  Observable,
  catchError,
  distinctUntilChanged,
  filter,
  map,
  of,
  switchMap,
} from 'rxjs';
import { ChallengeActions } from '../../games/challenges/challenges.reducer';
import { PlayActions } from '../../games/games.actions';
import { scheduleTicks } from '../../puzzle-page/playback/playback-clock';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { Solver } from '../solver/solver';
import { RollPlaybackActions, SolverActions } from './flatworld.actions';
import {
  Question,
  selectAttempt,
  selectNextRoll,
  selectNextTick,
  selectQuestion,
  selectReport,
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
    return store.select(selectReport).pipe(
      filter((report) => report !== null),
      map((report) => PlayActions.reported(report)),
    );
  },
  { functional: true },
);

/** Searches for what is not yet known. It follows the state, so no answer is for an old position. */
export const search = createEffect(
  (store = inject(Store), solver = inject(Solver)) => {
    return store.select(selectQuestion).pipe(
      // The moves of a Solve alter neither the target nor par, so those searches go on through them.
      distinctUntilChanged(
        (a, b) => a?.unknown === b?.unknown && (a?.unknown === 'target' || a?.unknown === 'par'),
      ),
      switchMap((question) => (question ? ask(solver, question) : EMPTY)),
    );
  },
  { functional: true },
);

/** Notes help and wins in a challenge. Only a move wins, so a friend's finished game does not. */
export const recordChallenge = createEffect(
  (store = inject(Store)) => {
    return store.select(selectAttempt).pipe(
      filter((attempt) => attempt !== null),
      filter(({ helped, won }) => helped || won),
      distinctUntilChanged((a, b) => a.key === b.key && a.helped === b.helped && a.won === b.won),
      map(({ key, helped, won }) =>
        ChallengeActions.progressed({
          key,
          record: { helped, wonOn: won ? seedOfDay(new Date()) : null },
        }),
      ),
    );
  },
  { functional: true },
);

const FOUND = {
  best: SolverActions.bestLineFound,
  target: SolverActions.targetFound,
  par: SolverActions.parFound,
};

/** One search's progress and its answer, as actions. */
function ask(solver: Solver, { unknown, world, from, moves }: Question): Observable<Action> {
  const actions$: Observable<Action> =
    unknown === 'losingMove'
      ? solver.findLosingMove(world, moves).pipe(
          map(({ losingMove }) =>
            SolverActions.losingMoveFound({
              move: losingMove === null ? null : from + losingMove + 1,
            }),
          ),
        )
      : solver
          .solve(world)
          .pipe(
            map((reply) =>
              typeof reply === 'number'
                ? SolverActions.progressed({ fraction: reply })
                : FOUND[unknown]({ solution: reply }),
            ),
          );
  return actions$.pipe(catchError(({ message }: Error) => of(SolverActions.failed({ message }))));
}
