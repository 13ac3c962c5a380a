import { Level, targetOf } from '@engine/flatworld/challenge/challenge';
import { createSelector } from '@ngrx/store';
import { ChallengeRecord, challengeKey, isOwnGame } from '../../games/challenges/challenge-record';
import { Attempt, challengesFeature } from '../../games/challenges/challenges.reducer';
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

/** How a challenge's game has ended. An `unrecorded` one is none of this player's attempts. */
export type Outcome =
  | { readonly type: 'won'; readonly record: ChallengeRecord }
  | { readonly type: 'missed' | 'givenUp' | 'unrecorded' };

export const selectOutcome = createSelector(
  selectChallenge,
  selectFinishedPlay,
  challengesFeature.selectRecords,
  (challenge, play, records): Outcome | null => {
    if (!challenge || !play) return null;
    if (!isOwnGame(records, challenge)) return { type: 'unrecorded' };
    if (play.saved < challenge.target) return { type: 'missed' };
    const record = records[challenge.key];
    return record?.wonOn ? { type: 'won', record } : { type: 'givenUp' };
  },
);
