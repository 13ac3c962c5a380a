// How the position changes, and how the world on the screen follows it.
import { FlatworldHistory, FlatworldMove, playFlatworld } from '@engine/flatworld/game';
import { hitsOf, worldAfterHits } from '@engine/flatworld/roll';
import { findUnhappy } from '@engine/flatworld/threats';
import { jumpTo, positionAt, record } from '@engine/history';
import { Moment } from '../../puzzle-page/history/timeline';
import { Playback, newRun } from '../../puzzle-page/playback/playback.reducer';
import { FlatworldState, fallStep, isRolling, latestRoll, openingOf } from './flatworld.state';

/** Shows a step of the latest roll: the world after that many collisions, or after the fall. */
export function atStep(state: FlatworldState, playback: Playback): FlatworldState {
  const { history } = state;
  const roll = latestRoll(history);
  const next = { ...state, playback, detail: playback.step, aim: null };
  if (!roll || !isRolling(next)) {
    return {
      ...next,
      shown: history.present,
      unhappy: findUnhappy(history.present),
      refusal: null,
    };
  }
  const before = positionAt(history, history.cursor - 1, playFlatworld);
  // Unhappiness is worked out afresh only after the fall.
  return {
    ...next,
    shown: worldAfterHits(before, hitsOf(roll).slice(0, playback.step)),
    unhappy: findUnhappy(before),
  };
}

/** Goes to a position and rests there. Whatever was under way, or known of the old one, is dropped. */
export function restingAt(state: FlatworldState, history: FlatworldHistory): FlatworldState {
  const end = fallStep(latestRoll(history));
  const stays = history === state.history;
  const moved: FlatworldState = {
    ...state,
    history,
    par: sharesOpening(history, state.history) ? state.par : null,
    best: stays ? state.best : null,
    searchProgress: 0,
    searchFailed: false,
    wish: null,
  };
  return { ...atStep(moved, newRun(state.playback, end, end)), detail: 0 };
}

/** Commits a move whole. A roll is then played back from its first step. */
export function moved(state: FlatworldState, move: FlatworldMove): FlatworldState {
  const history = record(state.history, move, playFlatworld);
  if (!history.ok) return { ...state, refusal: history };
  const next = restingAt(state, history.value);
  return move.type === 'roll' ? atStep(next, { ...next.playback, step: 0, playing: true }) : next;
}

/** A click in the history. A click on a hit stops at that hit. */
export function jumped(state: FlatworldState, { entry, detail }: Moment): FlatworldState {
  const next = restingAt(state, jumpTo(state.history, entry, playFlatworld));
  return detail > 0 ? atStep(next, { ...next.playback, step: detail }) : next;
}

/** Undo or redo. With nothing to undo or redo, it leaves a playback alone too. */
export function stepped(state: FlatworldState, by: number): FlatworldState {
  const history = jumpTo(state.history, state.history.cursor + by, playFlatworld);
  return history === state.history ? state : restingAt(state, history);
}

function sharesOpening(a: FlatworldHistory, b: FlatworldHistory): boolean {
  return a.start === b.start && a.entries[openingOf(a) - 1] === b.entries[openingOf(b) - 1];
}
