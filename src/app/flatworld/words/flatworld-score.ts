import { Solution } from '@engine/flatworld/par/par';
import { countRoundies } from '@engine/flatworld/text/narration';
import { formatNumber } from '@engine/wording';
import { FlatworldState, Outlook, isAtPeace, isRolling, outlookOf } from '../state/flatworld.state';

/** The score beside the board: the goal in a few large words, and how the game stands against it. */
export function flatworldScore(state: FlatworldState): { headline: string; details: string } {
  const outlook = outlookOf(state);
  return { headline: headlineOf(state, outlook), details: detailsOf(state, outlook) };
}

function headlineOf(state: FlatworldState, { goal, par }: Outlook): string {
  const { roundies, awaitingPlacement, isChallenge } = state.shown.world;
  if (awaitingPlacement) {
    return `Place one more${goal?.optimal ? `, then save ${survivorsOf(goal)}` : ''}`;
  }
  // Once the placement has lost the target, par is what is left to play for.
  const aim = isAtPeace(state.shown) || isChallenge ? goal : (par ?? goal);
  if (!aim) return countRoundies(roundies.length);
  const saved = `Saved ${formatNumber(roundies.length)} of`;
  return `${isAtPeace(state.shown) ? saved : 'Save'} ${survivorsOf(aim)}`;
}

function detailsOf(state: FlatworldState, { goal, par, best }: Outlook): string {
  const { game, shown, playback } = state;
  const { awaitingPlacement, roundies } = shown.world;
  const parts = awaitingPlacement ? [] : [countRoundies(roundies.length)];
  // A challenge gives nothing away.
  if ('level' in game.setup) return [...parts, `${game.setup.level} challenge`].join(' · ');
  if (awaitingPlacement) return goal?.optimal === false ? describePar(goal) : '';
  if (!par) return '';
  parts.push(describePar(par));
  // The best line is for the world after the roll, so during the roll it would give away the end.
  if (best && !isRolling(playback)) parts.push(describeReach(par, best, isAtPeace(shown)));
  if (goal && par.survivors < goal.survivors) {
    const loss = par.optimal ? 'the placement lost the target,' : 'another placement saves';
    parts.push(`${loss} ${survivorsOf(goal)}`);
  } else if (par.optimal && goal?.optimal === false) parts.push('target not proven');
  return parts.join(' · ');
}

function survivorsOf({ survivors }: Solution): string {
  return formatNumber(survivors);
}

function describePar(par: Solution): string {
  return par.optimal ? `par ${survivorsOf(par)}` : `best found ${survivorsOf(par)} (not proven)`;
}

function describeReach(par: Solution, best: Solution, isOver: boolean): string {
  if (best.survivors >= par.survivors) return isOver ? 'reached' : 'within reach';
  if (isOver) return 'missed';
  return best.optimal ? 'out of reach' : 'no way to it found';
}
