import { LEVELS, Level } from '@engine/flatworld/challenge/challenge';
import { streakOf } from '@engine/flatworld/challenge/daily';
import { counted } from '@engine/wording';
import * as v from 'valibot';
import { Query } from '../game-address';
import { LEVEL_NAMES } from '../kept-game';

/** How the player has done at one challenge. Records of earlier releases have only the first two. */
export const CHALLENGE_RECORD = v.object({
  /** Whether there was any help before the first win. */
  helped: v.boolean(),
  /** The player's own date of the first win. */
  wonOn: v.nullable(v.string()),
  /** How often the player fell short or gave up, before the first win. */
  misses: v.optional(v.number()),
  /** For a daily challenge: whether it was begun on its own date. */
  begunOnItsDay: v.optional(v.boolean()),
  /** The id of the game in which the player last made a move. */
  latest: v.optional(v.string()),
  /** The ids of games that came in a link or a file, and have no move of the player's. */
  received: v.optional(v.array(v.string())),
});
export type ChallengeRecord = Readonly<v.InferOutput<typeof CHALLENGE_RECORD>>;

/** The records, by {@link challengeKey}. They outlive Undo, Try again and the games themselves. */
export type ChallengeRecords = Readonly<Partial<Record<string, ChallengeRecord>>>;

export const NEW_RECORD: ChallengeRecord = { helped: false, wonOn: null, misses: 0 };

/** What tells one challenge from another. */
export function challengeKey(level: Level, seed: string): string {
  return `${level}.${seed}`;
}

/** One of a seed's three challenges, and the address of the latest attempt at it. */
export interface ChallengeLink {
  readonly level: Level;
  readonly name: string;
  readonly query: Query;
  readonly record?: ChallengeRecord;
}

/** A seed's three challenges, easiest first. */
export function challengesOf(records: ChallengeRecords, seed: string): ChallengeLink[] {
  return LEVELS.map((level) => {
    const record = records[challengeKey(level, seed)];
    const game = record?.latest ?? `${level}-${seed}`;
    return { level, name: LEVEL_NAMES[level], query: { level, seed, game }, record };
  });
}

/** `Streak: 3 days`. A win counts for its day, and for a daily's own if that was begun on it. */
export function describeStreak(records: ChallengeRecords, today: Date): string {
  const days = Object.entries(records).flatMap(([key, record]) => {
    if (!record?.wonOn) return [];
    return record.begunOnItsDay ? [record.wonOn, key.slice(key.indexOf('.') + 1)] : [record.wonOn];
  });
  return `Streak: ${counted(streakOf(new Set(days), today), 'day')}`;
}
