import { formatNumber } from '@engine/wording';
import { Ending } from '../solver/solver.selectors';
import { Status } from './status';

/** How many survived, and how many could have. It claims only what the solver has proven. */
export function describeEnding({ saved, goal }: Ending): Status {
  const headline = `Peace: ${formatNumber(saved)} survived`;
  if (!goal) return { headline, detail: '' };
  if (saved < goal.survivors) {
    const more = goal.optimal ? '' : ', perhaps more (not proven)';
    return {
      headline,
      detail: `${formatNumber(goal.survivors)} was possible${more}`,
      tone: 'miss',
    };
  }
  const detail = goal.optimal ? 'Nobody can do better' : 'No better line was found (not proven)';
  return { headline, detail, tone: 'win' };
}

/** The move that lost a game, if one is known. */
export function describeLosingMove({ losingMove }: Ending): string {
  if (!losingMove) return '';
  const { number, move } = losingMove;
  return `Move ${formatNumber(number)}${move.type === 'place' ? ', your placement,' : ''} lost it.`;
}
