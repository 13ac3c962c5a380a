import { inject } from '@angular/core';
import { targetOf } from '@engine/flatworld/challenge/challenge';
import { seedOfDay } from '@engine/flatworld/challenge/daily';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { concatLatestFrom } from '@ngrx/operators';
import { Store } from '@ngrx/store';
import { concatMap } from 'rxjs';
import { ChallengeActions, challengeKey } from '../../games/challenges/challenges.reducer';
import { HelpActions } from '../solver/solver.actions';
import { BoardActions } from '../state/flatworld.actions';
import { selectFinishedPlay, selectFlatworldState } from '../state/flatworld.selectors';

/** Notes help and wins in a challenge. Only a move wins, so a friend's finished game does not. */
export const recordChallenge = createEffect(
  (actions$ = inject(Actions), store = inject(Store)) => {
    const { roundyPlaced, roundyRolled } = BoardActions;
    return actions$.pipe(
      ofType(roundyPlaced, roundyRolled, HelpActions.hintPressed, HelpActions.solvePressed),
      concatLatestFrom(() => [
        store.select(selectFlatworldState),
        store.select(selectFinishedPlay),
      ]),
      concatMap(([action, { game, controls }, play]) => {
        if (!('level' in game.setup)) return [];
        const key = challengeKey(game.setup.level, game.setup.seed);
        const helped = !('square' in action);
        const won = !controls.refusal && play && play.saved === targetOf(play.start);
        const wonOn = won ? seedOfDay(new Date()) : null;
        return helped || won ? [ChallengeActions.progressed({ key, helped, wonOn })] : [];
      }),
    );
  },
  { functional: true },
);
