import { inject } from '@angular/core';
import { among } from '@engine/flatworld/marks';
import { Advice } from '@engine/flatworld/par/advice';
import { nextHint } from '@engine/flatworld/par/hint';
import { Solution } from '@engine/flatworld/par/par';
import { movesOf } from '@engine/flatworld/par/solved-world';
import { Square, World } from '@engine/flatworld/world';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { concatLatestFrom } from '@ngrx/operators';
import { Action, Store } from '@ngrx/store';
import { EMPTY, Observable, catchError, concatMap, map, of, startWith, switchMap } from 'rxjs';
import { scheduleTicks } from '../../puzzle-page/playback/playback-clock';
import { AutoplayActions } from '../state/flatworld.actions';
import { selectControls, selectPresent } from '../state/flatworld.selectors';
import { Solver } from './solver';
import { HelpActions, SolverActions } from './solver.actions';
import {
  selectBestLine,
  selectMarksToKeep,
  selectNextMove,
  selectPlayToReview,
  selectRequest,
  selectWorldToSolve,
} from './solver.selectors';

// Each search follows the state, so it is cancelled as soon as nothing waits for it.

/** A skipped Solve makes this many moves at a time, so thousands never freeze the page. */
const MOVES_PER_SLICE = 500;

/** Gives the hint that was asked for, after a search unless a known best line keeps the marks. */
export const giveHint = createEffect(
  (store = inject(Store), solver = inject(Solver)) => {
    return store.select(selectRequest).pipe(
      concatLatestFrom(() => [
        store.select(selectPresent),
        store.select(selectMarksToKeep),
        store.select(selectBestLine),
      ]),
      switchMap(([request, world, marks, bestLine]) => {
        if (request !== 'hint') return EMPTY;
        const hintFrom = (advice: Advice): Action => {
          const hint = nextHint(world, marks, advice);
          return SolverActions.hintFound({
            hint,
            marks: hint.type === 'keep' ? [...marks, hint.square] : marks,
          });
        };
        const isKnown = bestLine && among(marks, bestLine.rolls).length === 0;
        return isKnown ? of(hintFrom(bestLine)) : search(solver, world, marks, hintFrom);
      }),
    );
  },
  { functional: true },
);

/** Finds the solution that a Solve or the result needs. */
export const findSolution = createEffect(
  (store = inject(Store), solver = inject(Solver)) => {
    return store
      .select(selectWorldToSolve)
      .pipe(switchMap((world) => (world ? search(solver, world, []) : EMPTY)));
  },
  { functional: true },
);

/** Solve: plays the best line as ordinary moves. */
export const playBestLine = createEffect(
  (store = inject(Store)) => {
    return scheduleTicks(store.select(selectNextMove)).pipe(
      concatLatestFrom(() => [store.select(selectBestLine), store.select(selectRequest)]),
      concatMap(([, bestLine, request]) => {
        if (!bestLine) return [];
        if (request === 'solve') return [firstMoveOf(bestLine)];
        return [AutoplayActions.movesSkipped({ moves: movesOf(bestLine, MOVES_PER_SLICE) })];
      }),
    );
  },
  { functional: true },
);

/** Makes a Solve's next move by hand, and waits at its first step. */
export const stepBestLine = createEffect(
  (actions$ = inject(Actions), store = inject(Store)) => {
    return actions$.pipe(
      ofType(HelpActions.stepPressed),
      concatLatestFrom(() => store.select(selectBestLine)),
      concatMap(([, line]) => (line ? [firstMoveOf(line), AutoplayActions.paused()] : [])),
    );
  },
  { functional: true },
);

/** Ends a Solve whose move is refused, as at the limit on a game's length. */
export const haltRefusedSolve = createEffect(
  (actions$ = inject(Actions), store = inject(Store)) => {
    const { roundyPlaced, roundyRolled, movesSkipped } = AutoplayActions;
    return actions$.pipe(
      ofType(roundyPlaced, roundyRolled, movesSkipped),
      concatLatestFrom(() => store.select(selectControls)),
      concatMap(([, { refusal }]) => (refusal ? reportFailure(refusal) : EMPTY)),
    );
  },
  { functional: true },
);

/** Finds the move that lost a game which ended short. */
export const review = createEffect(
  (store = inject(Store), solver = inject(Solver)) => {
    return store.select(selectPlayToReview).pipe(
      switchMap((play) =>
        (play ? solver.findLosingMove(play.start, play.moves) : EMPTY).pipe(
          map(({ losingMove }) =>
            play && losingMove !== null ? play.beganAt + losingMove + 1 : null,
          ),
          map((move) => SolverActions.losingMoveFound({ move })),
          catchError(reportFailure),
          startWith(SolverActions.playToReviewChanged()),
        ),
      ),
    );
  },
  { functional: true },
);

/** One search's progress and its answer, as actions. */
function search(
  solver: Solver,
  world: World,
  marks: readonly Square[],
  then?: (found: Advice) => Action,
): Observable<Action> {
  return solver.solve(world, marks).pipe(
    concatMap((reply) => {
      if (typeof reply === 'number') return [SolverActions.progressed({ fraction: reply })];
      const found = SolverActions.solutionFound({ solved: { world, solution: reply } });
      return then ? [found, then(reply)] : [found];
    }),
    catchError(reportFailure),
  );
}

function reportFailure({ message }: { message: string }): Observable<Action> {
  return of(SolverActions.failed({ message }));
}

function firstMoveOf({ place, rolls }: Solution): Action {
  if (place) return AutoplayActions.roundyPlaced({ square: place });
  const { direction, ...square } = rolls[0];
  return AutoplayActions.roundyRolled({ square, direction });
}
