// Games that wait in localStorage to be moved into the database: those of earlier releases, and
// the last moves of a page that closed before the database had taken them.
import { parseSavedGame } from '@engine/saved-game';
import * as v from 'valibot';
import { isUntouched } from '../draft';
import { Change } from './game-record';

const FORMAT_1_PREFIX = 'gridworlds.game.';
const PARTING_PREFIX = 'gridworlds.unsaved.';

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const Format1 = v.pipe(v.string(), v.parseJson(), v.object({ savedAt: Time, game: v.unknown() }));
const Parting = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ id: v.string(), text: v.string(), writer: v.string(), savedAt: Time }),
);

/** Leaves a change for the next page. A closing page can wait for localStorage alone. */
export function leaveBehind(storage: () => Storage, change: Change): void {
  try {
    storage().setItem(PARTING_PREFIX + change.writer, JSON.stringify(change));
  } catch {
    // The page is closing, so nobody can be told. The database's own write may still get through.
  }
}

/** Hands each leftover to `adopt`. Returns the latest of each game for which that failed. */
export async function moveLeftovers(
  storage: () => Storage,
  adopt: (change: Change) => Promise<unknown>,
): Promise<Map<string, Change>> {
  const stranded = new Map<string, Change>();
  for (const { key, value, change } of leftoversIn(storage)) {
    const isCurrent = (): boolean => storage().getItem(key) === value;
    try {
      // Another tab may have moved it meanwhile.
      if (isCurrent()) await adopt(change);
      // Only after the commit, and not if an old tab has written again: any run can be repeated.
      if (isCurrent() && change.writer !== 'unreadable') storage().removeItem(key);
    } catch {
      stranded.set(change.id, change);
    }
  }
  return stranded;
}

/** Removes what is left of erased games, which would otherwise come back. */
export function eraseLeftovers(storage: () => Storage, ids: readonly string[]): void {
  for (const { key, change } of leftoversIn(storage)) {
    if (ids.includes(change.id)) storage().removeItem(key);
  }
}

/** The oldest first, since a later one may build on it. Blocked storage holds none. */
function leftoversIn(storage: () => Storage): { key: string; value: string; change: Change }[] {
  try {
    return Object.entries<string>(storage())
      .flatMap(([key, value]) => {
        const change = readLeftover(key, value);
        return change ? [{ key, value, change }] : [];
      })
      .sort((a, b) => a.change.savedAt - b.change.savedAt);
  } catch {
    return [];
  }
}

/** Null for a key that holds no game. */
function readLeftover(key: string, value: string): Change | null {
  if (key.startsWith(FORMAT_1_PREFIX)) return readFormat1(key.slice(FORMAT_1_PREFIX.length), value);
  const parting = key.startsWith(PARTING_PREFIX) && v.safeParse(Parting, value);
  if (!parting || !parting.success) return null;
  return { ...parting.output, shelf: 'recent', since: parting.output.savedAt };
}

/** All tabs of an earlier release count as one writer: they settle their conflicts themselves. */
function readFormat1(id: string, value: string): Change {
  const envelope = v.safeParse(Format1, value);
  const savedAt = envelope.success ? envelope.output.savedAt : 0;
  const text = envelope.success ? `${JSON.stringify(envelope.output.game)}\n` : value;
  const game = parseSavedGame(text);
  const shelf = game.ok && isUntouched(game.value) ? 'unlisted' : 'recent';
  return { id, text, savedAt, shelf, since: savedAt, writer: game.ok ? 'old' : 'unreadable' };
}
