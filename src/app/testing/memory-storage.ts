import { NEVER, defer, of } from 'rxjs';
import { Draft } from '../games/draft';
import { GameRecord, Shelf, changeOf } from '../games/saving/game-record';

/** Browser storage for a spec. Like the real one, it shows its keys as its own properties. */
export function memoryStorage(): Storage {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => void (items[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  return items as unknown as Storage;
}

/** Stands in for the database, and writes at once, since a spec on virtual time cannot wait. */
export function memoryGames(storage: Storage) {
  const read = (id: string): GameRecord | undefined =>
    JSON.parse(storage.getItem(id) ?? 'null') ?? undefined;
  return {
    changes$: NEVER,
    load: async (id: string) => read(id),
    save: (draft: Draft) =>
      defer(() => {
        storage.setItem(draft.id, JSON.stringify(changeOf(draft)));
        return of(draft.id);
      }),
    saveAtOnce: () => undefined,
    shelve: async (id: string, shelf: Shelf) =>
      storage.setItem(id, JSON.stringify({ ...read(id), shelf })),
    erase: async (id: string) => storage.removeItem(id),
  };
}
