import { Injectable, inject } from '@angular/core';
import { Result, ok } from '@engine/result';
import { SavedGame, printSavedGame } from '@engine/saved-game';
import { BROWSER_STORAGE } from '../../ui/preferences/browser-storage';
import { KeptGame, freshGameId } from '../kept-game';
import { GameRecord, parseRecord, printRecord } from './game-record';

export const GAMES_KEPT = 30;
const KEY_PREFIX = 'gridworlds.game.';

export interface StoredGame {
  readonly id: string;
  readonly record: Result<GameRecord>;
}

export interface SaveReport {
  /** Games that had been changed elsewhere, and were therefore saved under a new id. */
  readonly forks: readonly { from: string; to: string }[];
  readonly fault: 'full' | 'blocked' | null;
}

/** Keeps games in browser storage, one key each, and in memory for as long as that fails. */
@Injectable({ providedIn: 'root' })
export class GameStorage {
  private readonly storage = inject(BROWSER_STORAGE);
  private readonly unsaved = new Map<string, GameRecord>();
  /** Each record as this tab last read or wrote it. Anything else there is another tab's work. */
  private readonly seen = new Map<string, { text: string; game: SavedGame }>();
  /** When this tab last had each game open. A game that is only looked at keeps its `savedAt`. */
  private readonly heldAt = new Map<string, number>();

  /** Null if there is no such game. */
  load(id: string): Result<SavedGame> | null {
    const held = this.unsaved.get(id);
    if (held) return ok(held.game);
    const text = this.read(id);
    if (text === null) return null;
    const record = parseRecord(text);
    if (!record.ok) return record;
    this.seen.set(id, { text, game: record.value.game });
    return ok(record.value.game);
  }

  /** Whether another tab has played on in this game, while this one has no move waiting. */
  isAheadElsewhere(id: string): boolean {
    const text = this.read(id);
    if (text === null || text === this.seen.get(id)?.text || this.unsaved.has(id)) return false;
    return parseRecord(text).ok;
  }

  /** Every game, the latest first and the unreadable last. */
  list(): StoredGame[] {
    const savedAt = ({ record }: StoredGame): number => (record.ok ? record.value.savedAt : 0);
    return [...new Set([...this.unsaved.keys(), ...this.storedIds()])]
      .map((id) => {
        const held = this.unsaved.get(id);
        return { id, record: held ? ok(held) : parseRecord(this.read(id) ?? '') };
      })
      .sort((a, b) => savedAt(b) - savedAt(a));
  }

  /** Takes a game in. It can be loaded at once, and is written by the next {@link flush}. */
  hold({ id, game }: KeptGame): void {
    const now = Date.now();
    this.unsaved.set(id, { savedAt: now, game });
    this.heldAt.set(id, now);
  }

  /** Writes every game that is waiting, so that saving resumes by itself after a fault. */
  flush(): SaveReport {
    const forks: { from: string; to: string }[] = [];
    let fault: SaveReport['fault'] = null;
    for (const [id, record] of this.unsaved) {
      try {
        const savedAs = this.write(id, record);
        if (savedAs !== id) forks.push({ from: id, to: savedAs });
        this.unsaved.delete(id);
      } catch (error) {
        const full = error instanceof DOMException && error.name === 'QuotaExceededError';
        fault = full ? 'full' : 'blocked';
      }
    }
    return { forks, fault };
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.seen.delete(id);
    if (this.read(id) !== null) this.storage().removeItem(KEY_PREFIX + id);
  }

  /** Returns the id under which the game now stands. */
  private write(id: string, record: GameRecord): string {
    const stored = this.read(id);
    const seen = this.seen.get(id);
    // Merely looking at a game writes nothing, so it cannot disturb a tab that is playing it.
    const unchanged = seen && printSavedGame(seen.game) === printSavedGame(record.game);
    if (stored !== null && unchanged) return id;

    const target = stored === null || stored === seen?.text ? id : freshGameId();
    const text = printRecord(record);
    this.storage().setItem(KEY_PREFIX + target, text);
    this.seen.set(target, { text, game: record.game });
    if (stored === null || target !== id) this.prune(target);
    return target;
  }

  /** Drops the games left alone for longest, first those that a seed alone can bring back. */
  private prune(newestId: string): void {
    if (this.storedIds().length <= GAMES_KEPT) return;
    const others = this.list().flatMap(({ id, record }) => {
      if (!record.ok || id === newestId) return [];
      const { game, savedAt } = record.value;
      return [{ id, game, usedAt: Math.max(savedAt, this.heldAt.get(id) ?? 0) }];
    });
    const worth = ({ game }: KeptGame): number =>
      Number(game.moves.length > 0 || !('seed' in game.setup));
    others.sort((a, b) => worth(b) - worth(a) || b.usedAt - a.usedAt);
    for (const { id } of others.slice(GAMES_KEPT - 1)) this.remove(id);
  }

  private read(id: string): string | null {
    try {
      return this.storage().getItem(KEY_PREFIX + id);
    } catch {
      return null;
    }
  }

  private storedIds(): string[] {
    try {
      return Object.keys(this.storage())
        .filter((key) => key.startsWith(KEY_PREFIX))
        .map((key) => key.slice(KEY_PREFIX.length));
    } catch {
      return [];
    }
  }
}
