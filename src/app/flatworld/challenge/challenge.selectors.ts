import { Level, targetOf } from '@engine/flatworld/challenge/challenge';
import { createSelector } from '@ngrx/store';
import { ChallengeRecord, challengeKey } from '../../games/challenges/challenge-record';
import { Attempt, challengesFeature, isReceived } from '../../games/challenges/challenges.reducer';
import { selectFinishedPlay, selectGame } from '../state/flatworld.selectors';

/** The challenge that is open. */
export interface Challenge extends Attempt {
  readonly level: Level;
  readonly seed: string;
  readonly target: number;
}

export const selectChallenge = createSelector(
  selectGame,
  ({ id, setup, history }): Challenge | null => {
    if (id === null || !('level' in setup)) return null;
    const key = challengeKey(setup.level, setup.seed);
    return { ...setup, key, id, target: targetOf(history.start) };
  },
);

/** How a challenge's game has ended. A `received` one came in a link or a file. */
export type Outcome =
  | { readonly type: 'won'; readonly record: ChallengeRecord }
  | { readonly type: 'missed' | 'givenUp' | 'received' };

export const selectOutcome = createSelector(
  selectChallenge,
  selectFinishedPlay,
  challengesFeature.selectRecords,
  (challenge, play, records): Outcome | null => {
    if (!challenge || !play) return null;
    if (isReceived(records, challenge)) return { type: 'received' };
    if (play.saved < challenge.target) return { type: 'missed' };
    const record = records[challenge.key];
    return record?.wonOn ? { type: 'won', record } : { type: 'givenUp' };
  },
);
