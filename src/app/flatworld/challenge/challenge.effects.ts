// The challenges watch the game, and tell their records how an attempt goes.
import { inject } from '@angular/core';
import { seedOfDay } from '@engine/flatworld/challenge/daily';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { concatLatestFrom } from '@ngrx/operators';
import { Action, Store } from '@ngrx/store';
import { OperatorFunction, concatMap, filter, pipe } from 'rxjs';
import { isOwnGame } from '../../games/challenges/challenge-record';
import {
  Attempt,
  AttemptActions,
  challengesFeature,
} from '../../games/challenges/challenges.reducer';
import { FlatworldGameActions } from '../../games/games.actions';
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

/** A hint is help, and so is seeing the solution. */
export const noteHelp = createEffect(
  (actions$ = inject(Actions), store = inject(Store)) => {
    return actions$.pipe(
      ofType(SolverActions.hintFound, FlatworldPageActions.gaveUp),
      inChallenge(store, (attempt) => [AttemptActions.helped(attempt)]),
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
      inChallenge(store, (attempt, { target }, { type }) => {
        const { continued, rolled, missed, won } = AttemptActions;
        const moved =
          type === BoardActions.roundyPlaced.type ? continued(attempt) : rolled(attempt);
        const play = finishedPlay();
        if (!play) return [moved];
        const today = seedOfDay(new Date());
        return [moved, play.saved < target ? missed(attempt) : won({ ...attempt, today })];
      }),
    );
  },
  { functional: true },
);

/** An attempt that goes on in a copy is still the player's own. */
export const followFork = createEffect(
  (actions$ = inject(Actions), store = inject(Store)) => {
    const records = store.selectSignal(challengesFeature.selectRecords);
    return actions$.pipe(
      ofType(StorageActions.forked),
      inChallenge(store, (attempt, _, { from, to }) =>
        attempt.id === to && isOwnGame(records(), { ...attempt, id: from })
          ? [AttemptActions.continued(attempt)]
          : [],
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
