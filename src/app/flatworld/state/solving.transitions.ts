// Hint and Solve: granting them once the best line is known, and playing that line out.
import { FlatworldMove, playFlatworld } from '@engine/flatworld/game';
import { Solution } from '@engine/flatworld/par/par';
import { recordAll } from '@engine/history';
import { refuse } from '@engine/result';
import { isBusy, refusedAsBusy } from './click.transitions';
import { Subject } from './flatworld.actions';
import { FlatworldState, openingOf } from './flatworld.state';
import { atStep, restingAt } from './position.transitions';

/** A skipped solve commits this many rolls per tick, so thousands of them never freeze the page. */
const ROLLS_PER_RUSH = 100;

export function wished(state: FlatworldState, wish: 'hint' | 'solve'): FlatworldState {
  if (isBusy(state)) return refusedAsBusy(state);
  if (state.shown.awaitingPlacement)
    return { ...state, refusal: refuse('Place your Roundy first.') };
  if (state.unhappy.length === 0) {
    return { ...state, refusal: refuse('The world is at peace: there is nothing left to roll.') };
  }
  return granted({ ...state, wish, tool: 'play', aim: null, refusal: null, searchFailed: false });
}

/** Gives up a hint or a solve. The rolls that have been made stay. */
export function unwished(state: FlatworldState): FlatworldState {
  return state.wish ? restingAt(state, state.history) : state;
}

export function searched(
  state: FlatworldState,
  subject: Subject,
  solution: Solution,
): FlatworldState {
  const { survivors, optimal } = solution;
  const isPar = subject === 'opening' || openingOf(state.history) === state.history.cursor;
  const next = { ...state, searchProgress: 0, par: isPar ? { survivors, optimal } : state.par };
  return subject === 'present' ? granted({ ...next, best: solution }) : next;
}

/** Commits the next roll of the best line, or in a rush many, as ordinary moves. */
export function solvedFurther(
  state: FlatworldState,
  best: Solution,
  playing: boolean,
): FlatworldState {
  const rushing = state.wish === 'rush';
  const count = rushing ? ROLLS_PER_RUSH : 1;
  const moves = best.rolls
    .slice(0, count)
    .map(({ x, z, direction }): FlatworldMove => ({ type: 'roll', square: { x, z }, direction }));
  const history = recordAll(state.history, moves, playFlatworld);
  if (!history.ok) return { ...restingAt(state, state.history), refusal: history };

  // The rest of a best line is still a best line, so no new search is needed.
  const rolls = best.rolls.slice(count);
  const more = rolls.length > 0;
  const next = restingAt(state, history.value);
  const fall = next.playback.last;
  return atStep(
    { ...next, best: { ...best, rolls }, wish: more ? state.wish : null },
    {
      ...next.playback,
      step: rushing ? fall : 0,
      // One step beyond the fall gives it time to be read, and then leads to the next roll.
      last: more ? fall + 1 : fall,
      playing: rushing ? more : playing,
    },
  );
}

/** A wish waits in the state until the search has finished. */
function granted(state: FlatworldState): FlatworldState {
  const { best, wish } = state;
  if (!best || !wish) return state;
  if (wish !== 'hint') return solvedFurther(state, best, true);
  const { x, z, direction } = best.rolls[0];
  const resting = restingAt(state, state.history);
  return { ...resting, aim: { square: { x, z }, direction, hinted: true } };
}
