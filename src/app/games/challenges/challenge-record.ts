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
  /** How often peace was reached short of the target, before the first win. */
  misses: v.optional(v.number()),
  /** For a daily challenge: whether it was begun on its own date. */
  begunOnItsDay: v.optional(v.boolean()),
  /** The ids of the games in which it was attempted, the latest last. */
  games: v.optional(v.array(v.string())),
});
export type ChallengeRecord = Readonly<v.InferOutput<typeof CHALLENGE_RECORD>>;

/** The records, by {@link challengeKey}. They outlive Undo, Try again and the games themselves. */
export type ChallengeRecords = Readonly<Partial<Record<string, ChallengeRecord>>>;

export const NEW_RECORD: ChallengeRecord = { helped: false, wonOn: null, misses: 0 };

/** What tells one challenge from another. */
export function challengeKey(level: Level, seed: string): string {
  return `${level}.${seed}`;
}

/** The id of a challenge's first game, when a link of the app's own opens it. */
function firstGameId(key: string): string {
  return key.replace('.', '-');
}

/** Whether a game is one of the player's attempts, and not one that came in a link or a file. */
export function isOwnGame(
  records: ChallengeRecords,
  { key, id }: { key: string; id: string },
): boolean {
  return id === firstGameId(key) || !!records[key]?.games?.includes(id);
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
    const key = challengeKey(level, seed);
    const record = records[key];
    const game = record?.games?.at(-1) ?? firstGameId(key);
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
