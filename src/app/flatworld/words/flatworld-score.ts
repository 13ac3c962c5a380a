import { countRoundies } from '@engine/flatworld/text/narration';
import { formatNumber } from '@engine/wording';
import { FlatworldState, isRolling } from '../state/flatworld.state';
import { Goal } from '../state/solver.state';

function describePar({ survivors, optimal }: Goal): string {
  return optimal
    ? `par ${formatNumber(survivors)}`
    : `best found ${formatNumber(survivors)} (not proven)`;
}

/** The line above the board: the survivors against par, and whether par can still be reached. */
export function flatworldScore(state: FlatworldState): string {
  const { world, unhappy } = state.shown;
  const { par, best } = state.solver;
  const parts = [countRoundies(world.roundies.length)];
  if (par) parts.push(describePar(par));
  // The best line is for the world after the roll, so during the roll it would give away the end.
  if (par && best && !isRolling(state.playback)) {
    if (best.survivors >= par.survivors) parts.push(unhappy.length ? 'within reach' : 'reached');
    else if (unhappy.length === 0) parts.push('missed');
    else parts.push(best.optimal ? 'out of reach' : 'no way to it found');
  }
  return parts.join(' · ');
}
