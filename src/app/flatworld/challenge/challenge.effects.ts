// The challenges watch the game, and tell their records how an attempt goes.
import { inject } from '@angular/core';
import { seedOfDay } from '@engine/flatworld/challenge/daily';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { concatLatestFrom } from '@ngrx/operators';
import { Action, Store } from '@ngrx/store';
import { OperatorFunction, concatMap, filter, pipe } from 'rxjs';
import { challengeKey } from '../../games/challenges/challenge-record';
import { Attempt, AttemptActions } from '../../games/challenges/challenges.reducer';
import { AddressActions, FlatworldGameActions } from '../../games/games.actions';
import { StorageActions } from '../../games/saving/saved-games.actions';
import { SolverActions } from '../solver/solver.actions';
import { BoardActions, FlatworldPageActions } from '../state/flatworld.actions';
import { selectControls, selectFinishedPlay } from '../state/flatworld.selectors';
import { Challenge, selectChallenge } from './challenge.selectors';

/** Thinking comes before the first move, so a daily challenge is begun when it is dealt. */
export const noteBeginning = createEffect(
  (actions$ = inject(Actions), store = inject(Store)) => {
    return actions$.pipe(
      ofType(FlatworldGameActions.dealt, BoardActions.roundyPlaced),
      inChallenge(store, (attempt, { seed }) =>
        seed === seedOfDay(new Date()) ? [AttemptActions.begunOnItsDay(attempt)] : [],
      ),
    );
  },
  { functional: true },
);

/** A game that comes in a link or a file, with moves in it, is somebody else's. */
export const noteArrival = createEffect(
  (actions$ = inject(Actions)) => {
    return actions$.pipe(
      ofType(AddressActions.opened),
      concatMap(({ draft: { id, game }, isReceived }) =>
        isReceived && 'level' in game.setup && game.moves.length > 0
          ? [AttemptActions.received({ key: challengeKey(game.setup.level, game.setup.seed), id })]
          : [],
      ),
    );
  },
  { functional: true },
);

export const noteHint = createEffect(
  (actions$ = inject(Actions), store = inject(Store)) => {
    return actions$.pipe(
      ofType(SolverActions.hintFound),
      inChallenge(store, (attempt) => [AttemptActions.hinted(attempt)]),
    );
  },
  { functional: true },
);

export const noteGivingUp = createEffect(
  (actions$ = inject(Actions), store = inject(Store)) => {
    return actions$.pipe(
      ofType(FlatworldPageActions.gaveUp),
      inChallenge(store, (attempt) => [AttemptActions.gaveUp(attempt)]),
    );
  },
  { functional: true },
);

/** Only the player's own move wins or misses: not Redo, Give up or a friend's finished game. */
export const noteMove = createEffect(
  (actions$ = inject(Actions), store = inject(Store)) => {
    const controls = store.selectSignal(selectControls);
    const finishedPlay = store.selectSignal(selectFinishedPlay);
    return actions$.pipe(
      ofType(BoardActions.roundyPlaced, BoardActions.roundyRolled),
      filter(() => !controls().refusal),
      inChallenge(store, (attempt, { target }) => {
        const play = finishedPlay();
        if (!play) return [AttemptActions.moved(attempt)];
        if (play.saved < target) return [AttemptActions.missed(attempt)];
        return [AttemptActions.won({ ...attempt, today: seedOfDay(new Date()) })];
      }),
    );
  },
  { functional: true },
);

export const noteFork = createEffect(
  (actions$ = inject(Actions), store = inject(Store)) => {
    return actions$.pipe(
      ofType(StorageActions.forked),
      inChallenge(store, ({ key, id }, _, { from, to }) =>
        id === to ? [AttemptActions.forked({ key, id: from, to })] : [],
      ),
    );
  },
  { functional: true },
);

/** Answers the actions that come while a challenge is open. */
function inChallenge<A>(
  store: Store,
  answer: (attempt: Attempt, challenge: Challenge, action: A) => Action[],
): OperatorFunction<A, Action> {
  return pipe(
    concatLatestFrom(() => store.select(selectChallenge)),
    concatMap(([action, challenge]) =>
      challenge ? answer({ key: challenge.key, id: challenge.id }, challenge, action) : [],
    ),
  );
}
