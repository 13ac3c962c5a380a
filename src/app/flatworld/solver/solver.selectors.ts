import { FlatworldMove } from '@engine/flatworld/game';
import { apartFrom } from '@engine/flatworld/marks';
import { Solution } from '@engine/flatworld/par/par';
import { knownSolution } from '@engine/flatworld/par/solved-world';
import { World, hasTooFew } from '@engine/flatworld/world';
import { createSelector } from '@ngrx/store';
import { nextTick } from '../../puzzle-page/playback/playback-clock';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { selectMarks } from '../marks/marks.reducer';
import * as game from '../state/flatworld.selectors';
import { isRolling } from '../state/flatworld.state';
import { HIT_PAUSE_MS } from '../state/leg';
import { solverFeature } from './solver.reducer';

export const { selectFailure, selectHint, selectPaused, selectProgress, selectRequest } =
  solverFeature;
const { selectReview, selectSolved } = solverFeature;

/** The best line from the present world, if it is known. */
export const selectBestLine = createSelector(selectSolved, game.selectPresent, knownSolution);

/** The best line from where a finished game began, if it is known. */
const selectGoal = createSelector(
  selectSolved,
  game.selectFinishedPlay,
  (solved, play) => play && knownSolution(solved, play.start),
);

/** Whether a Solve is under way. Its last roll is an ordinary playback. */
export const selectIsSolving = createSelector(
  selectRequest,
  game.selectIsOver,
  (request, isOver) => (request === 'solve' || request === 'finish') && !isOver,
);

/** Hint and Solve need a world at rest, with something left to do in it. */
export const selectCanHelp = createSelector(
  selectIsSolving,
  game.selectIsOver,
  game.selectPlayback,
  game.selectControls,
  game.selectPresent,
  (isSolving, isOver, playback, { editing }, world) =>
    !isSolving && !isOver && !isRolling(playback) && !editing && !hasTooFew(world),
);

/** The marks that the next hint goes on from: all but the one that the last hint spoke against. */
export const selectMarksToKeep = createSelector(selectMarks, selectHint, (marks, hint) =>
  hint?.type === 'drop' ? apartFrom(marks, [hint.square]) : marks,
);

/** The world whose solution a Solve or the result is waiting for. */
export const selectWorldToSolve = createSelector(
  selectIsSolving,
  game.selectPresent,
  selectBestLine,
  game.selectFinishedPlay,
  selectGoal,
  selectFailure,
  (isSolving, present, bestLine, play, goal, failure): World | null => {
    if (isSolving) return bestLine ? null : present;
    return play && !goal && !failure ? play.start : null;
  },
);

/** A finished game that has provably saved fewer than it could. */
export const selectPlayToReview = createSelector(
  game.selectFinishedPlay,
  selectGoal,
  selectFailure,
  (play, goal, failure) =>
    play && goal?.optimal && play.saved < goal.survivors && !failure ? play : null,
);

/** When a Solve's next move is due: after a pause in which to see the last, unless it was skipped. */
export const selectNextMove = createSelector(
  selectIsSolving,
  selectBestLine,
  selectRequest,
  selectPaused,
  game.selectPlayback,
  preferencesFeature.selectSpeed,
  (isSolving, bestLine, request, paused, playback, speed) => {
    if (!isSolving || !bestLine || isRolling(playback)) return null;
    const delay = request === 'finish' || bestLine.place ? 0 : HIT_PAUSE_MS;
    return nextTick({ ...playback, playing: !paused }, delay, speed);
  },
);

/** How a game ended. */
export interface Ending {
  readonly saved: number;
  /** How many moves lead to the puzzle as it was before play. */
  readonly beganAt: number;
  /** The best that could have been done, once it is known. */
  readonly goal: Pick<Solution, 'survivors' | 'optimal'> | null;
  /** The move after which that was out of reach, counted from 1. */
  readonly losingMove: { readonly number: number; readonly move: FlatworldMove } | null;
  /** False while a search may still add to this. */
  readonly isSettled: boolean;
}

/** How the game ended, once the screen shows it. */
export const selectEnding = createSelector(
  game.selectFinishedPlay,
  game.selectFlatworldState,
  selectGoal,
  selectPlayToReview,
  selectReview,
  selectFailure,
  (play, { playback, controls }, goal, toReview, review, failure): Ending | null => {
    if (!play || isRolling(playback) || controls.editing) return null;
    const { saved, beganAt, moves } = play;
    const number = review?.losingMove;
    const losingMove = number ? { number, move: moves[number - beganAt - 1] } : null;
    const isSettled = !!failure || (!!goal && (!toReview || !!review));
    return { saved, beganAt, goal, losingMove, isSettled };
  },
);
