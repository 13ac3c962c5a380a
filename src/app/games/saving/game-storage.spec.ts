import { TestBed } from '@angular/core/testing';
import { SavedGame, printSavedGame } from '@engine/saved-game';
import fc from 'fast-check';
import { deleteDB } from 'idb';
import { memoryStorage } from '../../testing/memory-storage';
import { BROWSER_STORAGE } from '../../ui/preferences/browser-storage';
import { Draft } from '../draft';
import { DATABASE_NAME, GameStorage } from './game-storage';

const NAME = 'gridworlds-spec';

/** A game with a choice in each of these columns. */
const played = (...columns: number[]): SavedGame => ({
  puzzle: 'safari',
  setup: { seed: 'a', size: { width: 99, height: 2 } },
  moves: columns.map((column) => ({ type: 'choose', cell: { row: 1, column } })),
  cursor: columns.length,
});

const draft = (writer: string, game: SavedGame, basedOn?: string): Draft => ({
  id: 'g',
  game,
  writer,
  basedOn,
  edited: true,
});

describe('the game storage, on the browser’s IndexedDB', () => {
  let storage: GameStorage;
  let local: Storage;
  const texts = async () => (await storage.list('recent', 99)).map(({ text }) => text);
  const oldRecord = (game: SavedGame) => `{"savedAt":5,"game":${printSavedGame(game)}}`;

  beforeEach(async () => {
    await deleteDB(NAME);
    local = memoryStorage();
    TestBed.configureTestingModule({
      providers: [
        { provide: DATABASE_NAME, useValue: NAME },
        { provide: BROWSER_STORAGE, useValue: () => local },
      ],
    });
    storage = TestBed.inject(GameStorage);
  });

  it('keeps the last game of every tab and no other, however their saves interleave', async () => {
    const turns = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 6 });
    const property = fc.asyncProperty(turns, async (writers) => {
      await deleteDB(NAME);
      await storage.save(draft('first', played(99)));
      const drafts = writers.map((writer, turn) =>
        draft(writer, played(99, turn + 1), printSavedGame(played(99))),
      );
      await Promise.all(drafts.map((each) => storage.save(each)));
      const last = new Map(drafts.map(({ writer, game }) => [writer, printSavedGame(game)]));
      throwUnless((await texts()).sort()).toEqual([...last.values()].sort());
    });
    await expectAsync(fc.assert(property, { seed: 2026, numRuns: 10 })).toBeResolved();
  }, 60_000);

  it('takes in the move of a closed page, once, whether or not its write got through', async () => {
    await storage.save(draft('a', played(1)));
    storage.saveAtOnce(draft('a', played(1)));
    expect(await texts()).toEqual([printSavedGame(played(1))]);
    storage.saveAtOnce(draft('a', played(1, 2)));
    expect([await texts(), Object.keys(local)]).toEqual([[printSavedGame(played(1, 2))], []]);
  });

  it('does not go back to that move when the page has returned and played on', async () => {
    const now = spyOn(Date, 'now').and.returnValue(1);
    storage.saveAtOnce(draft('a', played(1)));
    now.and.returnValue(2);
    await storage.save(draft('a', played(1, 2)));
    expect(await texts()).toEqual([printSavedGame(played(1, 2))]);
  });

  it('goes on from the latest of the moves that closed pages left while it was full', async () => {
    const now = spyOn(Date, 'now').and.returnValue(1);
    await storage.save(draft('a', played(1)));
    const put = spyOn(IDBObjectStore.prototype, 'put').and.throwError('Full');
    now.and.returnValue(3);
    storage.saveAtOnce(draft('c', played(3), printSavedGame(played(2))));
    now.and.returnValue(2);
    storage.saveAtOnce(draft('b', played(2), printSavedGame(played(1))));
    const { text } = (await storage.load('g')) ?? {};
    expect([text, await texts()]).toEqual([printSavedGame(played(3)), [printSavedGame(played(3))]]);
    put.and.callThrough();
    await storage.save(draft('d', played(4), text));
    expect(await texts()).toEqual([printSavedGame(played(4))]);
  });

  it('tries once more when a connection is lost, and no more than that', async () => {
    await storage.save(draft('a', played(1)));
    const open = indexedDB.open.bind(indexedDB);
    let losses = 1;
    spyOn(indexedDB, 'open').and.callFake((...args) => {
      if (losses-- > 0) throw new DOMException('Connection lost', 'UnknownError');
      return open(...args);
    });
    expect((await storage.load('g'))?.text).toBe(printSavedGame(played(1)));
    losses = 2;
    await expectAsync(storage.load('g')).toBeRejected();
  });

  it('moves in the old records that it has room for, and opens the others where they lie', async () => {
    for (const id of 'abc') local.setItem(`gridworlds.game.${id}`, oldRecord(played(1)));
    const { put } = IDBObjectStore.prototype;
    spyOn(IDBObjectStore.prototype, 'put').and.callFake(function (this: IDBObjectStore, record) {
      if (record.id === 'b') throw new DOMException('No room', 'QuotaExceededError');
      return put.call(this, record);
    });
    expect([(await texts()).length, Object.keys(local)]).toEqual([3, ['gridworlds.game.b']]);
  });

  it('keeps an old record that is written again while it moves in', async () => {
    local.setItem('gridworlds.game.g', oldRecord(played(1)));
    const moving = storage.load('g');
    local.setItem('gridworlds.game.g', oldRecord(played(1, 2)));
    await moving;
    expect(await texts()).toEqual([printSavedGame(played(1, 2))]);
  });

  it('opens an old game without a move, but does not list it', async () => {
    local.setItem('gridworlds.game.g', oldRecord(played()));
    expect([await texts(), (await storage.load('g'))?.text]).toEqual([
      [],
      printSavedGame(played()),
    ]);
  });

  it('lets an unreadable record be deleted, and touches it only when it is erased', async () => {
    local.setItem('gridworlds.game.g', '{');
    await storage.shelve('g', 'deleted');
    expect([await texts(), local.getItem('gridworlds.game.g')]).toEqual([[], '{']);
    await storage.erase('g');
    expect([await storage.load('g'), Object.keys(local)]).toEqual([undefined, []]);
  });
});
