import { inject } from '@angular/core';
import { seedOfDay } from '@engine/flatworld/challenge/daily';
import { playFlatworld } from '@engine/flatworld/game';
import { Solution } from '@engine/flatworld/par/par';
import { positionAt } from '@engine/history';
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

/** Searches for what is not yet known. It follows the state, so a new question cancels it. */
export const search = createEffect(
  (store = inject(Store), solver = inject(Solver)) => {
    return store.select(selectQuestion).pipe(
      // A search for the target or par goes on through later moves, which do not alter its world.
      distinctUntilChanged((a, b) => a?.worldKey === b?.worldKey && a?.kind === b?.kind),
      switchMap((question) =>
        (question ? ask(solver, question) : EMPTY).pipe(
          catchError(({ message }: Error) => of(SolverActions.failed({ message }))),
        ),
      ),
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
        ChallengeActions.progressed({ key, helped, wonOn: won ? seedOfDay(new Date()) : null }),
      ),
    );
  },
  { functional: true },
);

/** One search's progress and its answer, as actions. */
function ask(solver: Solver, { kind, history, at }: Question): Observable<Action> {
  const world = positionAt(history, at, playFlatworld);
  if (kind === 'solution') {
    const toAction = (reply: number | Solution): Action =>
      typeof reply === 'number'
        ? SolverActions.progressed({ fraction: reply })
        : SolverActions.solutionFound({ at, solution: reply });
    return solver.solve(world).pipe(map(toAction));
  }
  const moves = history.entries.slice(at, history.cursor).map(({ move }) => move);
  return solver.findLosingMove(world, moves).pipe(
    map(({ losingMove }) => (losingMove === null ? null : at + losingMove + 1)),
    map((move) => SolverActions.losingMoveFound({ move })),
  );
}
