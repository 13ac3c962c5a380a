import { formatDay } from '@engine/flatworld/challenge/daily';
import { quoted } from '@engine/wording';
import { ChallengeRecord } from '../../games/challenges/challenge-record';
import { LEVEL_NAMES } from '../../games/kept-game';
import { Status } from '../words/status';
import { Challenge, Outcome } from './challenge.selectors';

const NUMBER_NAMES = ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven'];

/** `Medium · 25 December`, or the seed where that is no date. */
export function titleOf({ level, seed }: Challenge, more?: Intl.DateTimeFormatOptions): string {
  return `${LEVEL_NAMES[level]} · ${formatDay(seed, more) ?? quoted(seed)}`;
}

/** A challenge's result. */
export function describeOutcome(outcome: Outcome, saved: number, { target }: Challenge): Status {
  const score = `${saved} of ${target}`;
  switch (outcome.type) {
    case 'won':
      return {
        headline: 'Won',
        detail: [score, ...mannerOf(outcome.record)].join(' · '),
        tone: 'win',
      };
    case 'missed':
      return { headline: `${NUMBER_NAMES[target - saved - 1]} short`, detail: score, tone: 'miss' };
    case 'givenUp':
      return { headline: 'Given up', detail: `This is one way to save ${target}` };
    case 'received':
      return { headline: `${score} survived`, detail: 'This game came in a link or a file' };
  }
}

/** A win, for others to read. It gives nothing away. */
export function shareTextOf(challenge: Challenge, record: ChallengeRecord): string {
  const result = ['Won', ...mannerOf(record), ...(record.helped ? [] : ['no help'])];
  return `Flatworld · ${titleOf(challenge, { year: 'numeric' })}\n${result.join(' · ')}`;
}

/** The tries, where they were counted, and any help. */
function mannerOf({ misses, helped }: ChallengeRecord): string[] {
  const tries = misses === undefined ? [] : [misses === 0 ? 'first try' : `${misses + 1} tries`];
  return helped ? [...tries, 'with help'] : tries;
}
