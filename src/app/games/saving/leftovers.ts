// Games that wait in localStorage to be moved into the database: those of earlier releases, and
// the last moves of a page that was hidden or closed before the database had taken them.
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

/** An entry of localStorage, and the change that it holds. */
interface Leftover {
  readonly key: string;
  readonly value: string;
  readonly change: Change;
}

/** Leaves a change for the next page. A page that may be closing can wait for localStorage alone. */
export function leaveBehind(storage: () => Storage, change: Change): void {
  try {
    storage().setItem(PARTING_PREFIX + change.writer, JSON.stringify(change));
  } catch {
    // The page is out of sight, so nobody can be told. The database's own write may still get through.
  }
}

/** Whether another tab has written a leftover. Their removal is no news: they have only moved. */
export function isNewLeftover({ key, newValue }: StorageEvent): boolean {
  const isGame = [FORMAT_1_PREFIX, PARTING_PREFIX].some((prefix) => key?.startsWith(prefix));
  return isGame && newValue !== null;
}

/**
 * Hands the leftovers to `adopt`, which asks for them once its transaction has begun, since another
 * tab may move them until then. Returns the latest of each game for which that failed.
 */
export async function moveLeftovers(
  storage: () => Storage,
  adopt: (remaining: () => Change[]) => Promise<void>,
): Promise<Map<string, Change>> {
  const stranded = new Map<string, Change>();
  const isCurrent = ({ key, value }: Leftover): boolean => storage().getItem(key) === value;

  async function move(batch: Leftover[]): Promise<void> {
    try {
      await adopt(() => batch.filter(isCurrent).map(({ change }) => change));
      // Only after the commit, and not if an old tab has written again: any run can be repeated.
      for (const { key, change } of batch.filter(isCurrent)) {
        if (change.writer !== 'unreadable') storage().removeItem(key);
      }
    } catch {
      // A database that has no room for all of them may still take some.
      if (batch.length > 1) for (const leftover of batch) await move([leftover]);
      else stranded.set(batch[0].change.id, batch[0].change);
    }
  }

  const leftovers = leftoversIn(storage);
  if (leftovers.length > 0) await move(leftovers);
  return stranded;
}

/** Removes what is left of erased games, which would otherwise come back. */
export function eraseLeftovers(storage: () => Storage, ids: readonly string[]): void {
  for (const { key, change } of leftoversIn(storage)) {
    if (ids.includes(change.id)) storage().removeItem(key);
  }
}

/** The oldest first, since a later one may build on it. Blocked storage holds none. */
function leftoversIn(storage: () => Storage): Leftover[] {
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
