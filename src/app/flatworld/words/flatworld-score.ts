import { countRoundies } from '@engine/flatworld/text/narration';
import { formatNumber } from '@engine/wording';
import { FlatworldState, isAtPeace, isRolling } from '../state/flatworld.state';
import { Goal, mainGoal } from '../state/solver.state';

/** The score beside the board: the goal in a few large words, and how the game stands against it. */
export function flatworldScore(state: FlatworldState): { headline: string; details: string } {
  return { headline: headlineOf(state), details: detailsOf(state) };
}

function headlineOf({ game, shown, solver }: FlatworldState): string {
  const { world } = shown;
  const goal = mainGoal(solver, game.history);
  if (!goal)
    return world.awaitingPlacement ? 'Place one more' : countRoundies(world.roundies.length);
  const count = formatNumber(goal.survivors);
  if (world.awaitingPlacement) return `Place one more, then save ${count}`;
  if (isAtPeace(shown)) return `Saved ${formatNumber(world.roundies.length)} of ${count}`;
  // Once the placement has lost the target, par is what is left to play for.
  const left = !world.isChallenge && solver.par?.optimal ? solver.par : goal;
  return `Save ${formatNumber(left.survivors)}`;
}

function detailsOf({ game, shown, playback, solver }: FlatworldState): string {
  const { par, best, target } = solver;
  const count = countRoundies(shown.world.roundies.length);
  const { awaitingPlacement } = shown.world;
  // A challenge gives nothing away.
  if ('level' in game.setup)
    return `${awaitingPlacement ? '' : `${count} · `}${game.setup.level} challenge`;
  if (awaitingPlacement) return target?.optimal === false ? 'best found (not proven)' : '';
  if (!par) return '';
  const parts = [count, describePar(par)];
  // The best line is for the world after the roll, so during the roll it would give away the end.
  if (best && !isRolling(playback)) parts.push(describeReach(par, best, isAtPeace(shown)));
  if (par.optimal && target) {
    if (par.survivors < target.survivors)
      parts.push(`the placement lost the target, ${formatNumber(target.survivors)}`);
    else if (!target.optimal) parts.push('target not proven');
  }
  return parts.join(' · ');
}

function describePar({ survivors, optimal }: Goal): string {
  return optimal
    ? `par ${formatNumber(survivors)}`
    : `best found ${formatNumber(survivors)} (not proven)`;
}

function describeReach(par: Goal, best: Goal, isOver: boolean): string {
  if (best.survivors >= par.survivors) return isOver ? 'reached' : 'within reach';
  if (isOver) return 'missed';
  return best.optimal ? 'out of reach' : 'no way to it found';
}
