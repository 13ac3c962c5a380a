import { Solution } from '@engine/flatworld/par/par';
import { countRoundies } from '@engine/flatworld/text/narration';
import { formatNumber } from '@engine/wording';
import { FlatworldState, isAtPeace, isRolling, outlookOf } from '../state/flatworld.state';

/** The score beside the board: the goal in a few large words, and how the game stands against it. */
export function flatworldScore(state: FlatworldState): { headline: string; details: string } {
  return { headline: headlineOf(state), details: detailsOf(state) };
}

function headlineOf(state: FlatworldState): string {
  const { roundies, awaitingPlacement, isChallenge } = state.shown.world;
  const { goal, par } = outlookOf(state);
  if (!goal) return awaitingPlacement ? 'Place one more' : countRoundies(roundies.length);
  const count = formatNumber(goal.survivors);
  if (awaitingPlacement) return `Place one more, then save ${count}`;
  if (isAtPeace(state.shown)) return `Saved ${formatNumber(roundies.length)} of ${count}`;
  // Once the placement has lost the target, par is what is left to play for.
  return `Save ${!isChallenge && par?.optimal ? formatNumber(par.survivors) : count}`;
}

function detailsOf(state: FlatworldState): string {
  const { game, shown, playback } = state;
  const { awaitingPlacement, roundies } = shown.world;
  const { goal, par, best } = outlookOf(state);
  const parts = awaitingPlacement ? [] : [countRoundies(roundies.length)];
  // A challenge gives nothing away.
  if ('level' in game.setup) return [...parts, `${game.setup.level} challenge`].join(' · ');
  if (awaitingPlacement) return goal?.optimal === false ? 'best found (not proven)' : '';
  if (!par) return '';
  const most = formatNumber(par.survivors);
  parts.push(par.optimal ? `par ${most}` : `best found ${most} (not proven)`);
  // The best line is for the world after the roll, so during the roll it would give away the end.
  if (best && !isRolling(playback)) parts.push(describeReach(par, best, isAtPeace(shown)));
  if (par.optimal && goal) {
    const lost = `the placement lost the target, ${formatNumber(goal.survivors)}`;
    if (par.survivors < goal.survivors) parts.push(lost);
    else if (!goal.optimal) parts.push('target not proven');
  }
  return parts.join(' · ');
}

function describeReach(par: Solution, best: Solution, isOver: boolean): string {
  if (best.survivors >= par.survivors) return isOver ? 'reached' : 'within reach';
  if (isOver) return 'missed';
  return best.optimal ? 'out of reach' : 'no way to it found';
}
