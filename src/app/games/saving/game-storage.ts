import { Injectable, InjectionToken, inject } from '@angular/core';
import { DBSchema, IDBPObjectStore, openDB } from 'idb';
import { Observable, filter, fromEvent, mergeWith } from 'rxjs';
import { BROWSER_STORAGE } from '../../ui/preferences/browser-storage';
import { Draft } from '../draft';
import { Change, GameRecord, Shelf, changeOf } from './game-record';
import { eraseLeftovers, isNewLeftover, leaveBehind, moveLeftovers } from './leftovers';

export const DATABASE_NAME = new InjectionToken('Database name', { factory: () => 'gridworlds' });
export const DAYS_TO_RESTORE = 30;
const DAY_MS = 86_400_000;

interface Schema extends DBSchema {
  games: { key: string; value: GameRecord; indexes: { shelf: [Shelf, number] } };
}
type Games<Mode extends IDBTransactionMode> = IDBPObjectStore<Schema, ['games'], 'games', Mode>;

/** Keeps games in IndexedDB. Where storage is full or blocked, its promises are rejected. */
@Injectable({ providedIn: 'root' })
export class GameStorage {
  private readonly name = inject(DATABASE_NAME);
  private readonly local = inject(BROWSER_STORAGE);

  /** Emits after every write, by any tab. Those of an earlier release write to localStorage. */
  readonly changes$ = new Observable<void>((subscriber) => {
    const channel = new BroadcastChannel(this.name);
    channel.onmessage = () => subscriber.next();
    return () => channel.close();
  }).pipe(mergeWith(fromEvent<StorageEvent>(window, 'storage').pipe(filter(isNewLeftover))));

  /** The record at an id, on whichever shelf. */
  async load(id: string): Promise<GameRecord | undefined> {
    const stranded = (await this.adoptLeftovers()).get(id);
    return stranded ?? this.transact('readonly', (games) => games.get(id));
  }

  /** The latest records of a shelf. The index finds them, so the others cost nothing. */
  async list(shelf: Shelf, count: number): Promise<GameRecord[]> {
    const leftovers = await this.adoptLeftovers();
    const stranded = [...leftovers.values()].filter((record) => record.shelf === shelf);
    if (shelf === 'deleted' && leftovers.size === 0) await this.eraseExpired();
    const stored = await this.transact('readonly', async (games) => {
      const records: GameRecord[] = [];
      for await (const { value } of games.index('shelf').iterate(onShelf(shelf), 'prev')) {
        if (!leftovers.has(value.id)) records.push(value);
        if (records.length === count) break;
      }
      return records;
    }).catch((error: unknown) => (stranded.length > 0 ? [] : Promise.reject(error)));
    return [...stranded, ...stored].sort((a, b) => b.since - a.since).slice(0, count);
  }

  /** Returns the id under which the game now stands: a copy's, if another tab had changed it. */
  async save(draft: Draft): Promise<string> {
    await this.adoptLeftovers();
    const id = await this.transact('readwrite', async (games) => {
      const { record } = await findPlace(games, changeOf(draft));
      return games.put(record);
    });
    this.announce();
    return id;
  }

  /** Saves for a page that may not live to see a transaction through. */
  saveAtOnce(draft: Draft): void {
    leaveBehind(this.local, changeOf(draft));
  }

  /** Deletes or restores a game. */
  async shelve(id: string, shelf: Shelf): Promise<void> {
    const record = await this.load(id);
    if (!record) return;
    await this.transact('readwrite', async (games) => {
      const latest = (await games.get(id)) ?? record;
      const since = shelf === 'deleted' ? Date.now() : latest.savedAt;
      await games.put({ ...latest, shelf, since });
    });
    this.announce();
  }

  /** Removes a game for good. */
  async erase(id: string): Promise<void> {
    eraseLeftovers(this.local, [id]);
    await this.transact('readwrite', (games) => games.delete(id));
    this.announce();
  }

  /** Removes the deleted games whose time is up. */
  private async eraseExpired(): Promise<void> {
    const expired = onShelf('deleted', Date.now() - DAYS_TO_RESTORE * DAY_MS);
    const ids = await this.transact('readwrite', async (games) => {
      const keys = await games.index('shelf').getAllKeys(expired);
      await Promise.all(keys.map((id) => games.delete(id)));
      return keys;
    });
    eraseLeftovers(this.local, ids);
  }

  /** Runs before every read and save, since a tab of an earlier release may write at any time. */
  private adoptLeftovers(): Promise<Map<string, Change>> {
    return moveLeftovers(this.local, (remaining) =>
      this.transact('readwrite', async (games) => {
        for (const change of remaining()) {
          const { record, replaced } = await findPlace(games, change);
          const outdated = replaced?.writer === record.writer && replaced.savedAt > record.savedAt;
          if (!outdated && replaced?.text !== record.text) await games.put(record);
        }
      }),
    );
  }

  /** Tries twice, since WebKit may lose a connection at any time. All work here can be repeated. */
  private transact<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (games: Games<Mode>) => Promise<T>,
  ): Promise<T> {
    return this.attempt(mode, work).catch(() => this.attempt(mode, work));
  }

  /** Runs one transaction on a connection of its own, so that no lost connection outlasts it. */
  private async attempt<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (games: Games<Mode>) => Promise<T>,
  ): Promise<T> {
    const database = await openDB<Schema>(this.name, 1, {
      upgrade: (fresh) =>
        fresh
          .createObjectStore('games', { keyPath: 'id' })
          .createIndex('shelf', ['shelf', 'since']),
    });
    const { store, done } = database.transaction('games', mode, { durability: 'strict' });
    database.close();
    const [result] = await Promise.all([work(store), done]);
    return result;
  }

  private announce(): void {
    const channel = new BroadcastChannel(this.name);
    channel.postMessage(null);
    channel.close();
  }
}

function onShelf(shelf: Shelf, until = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([shelf], [shelf, until]);
}

/**
 * Where a change goes. It may replace its writer's own record, or a text that it knows. Otherwise
 * it goes to a copy, whose id follows from the writer, so that later changes find the same one.
 */
async function findPlace(
  games: Games<'readwrite'>,
  { basedOn, ...record }: Change,
): Promise<{ record: GameRecord; replaced?: GameRecord }> {
  const replaced = await games.get(record.id);
  const isFree =
    !replaced ||
    replaced.writer === record.writer ||
    [basedOn, record.text].includes(replaced.text);
  if (isFree) return { record, replaced };
  return findPlace(games, { ...record, id: record.id + record.writer, copy: true });
}
