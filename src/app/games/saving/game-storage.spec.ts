import { Injector } from '@angular/core';
import { SavedGame } from '@engine/saved-game';
import { messageOf } from '@engine/testing/arbitraries';
import { FlatworldPageActions } from '../../flatworld/state/flatworld.actions';
import { SafariPageActions } from '../../safari/state/safari.actions';
import { selectKeptGame } from '../../safari/state/safari.selectors';
import { AppHarness, useVirtualTime } from '../../testing/app-harness';
import { memoryStorage } from '../../testing/memory-storage';
import { BROWSER_STORAGE } from '../../ui/preferences/browser-storage';
import { GAMES_KEPT, GameStorage } from './game-storage';
import { RecentGamesActions } from './saved-games.actions';
import { savedGamesFeature } from './saved-games.reducer';

const gameOf = (moves: number): SavedGame => ({
  puzzle: 'safari',
  setup: { seed: 'a', size: { width: 2, height: 2 } },
  moves: new Array(moves).fill({ type: 'choose', cell: { row: 1, column: 1 } }),
  cursor: moves,
});

describe('saved games', () => {
  useVirtualTime();
  let storage: Storage;

  const openTab = (access = () => storage) =>
    Injector.create({
      providers: [GameStorage, { provide: BROWSER_STORAGE, useValue: access }],
    }).get(GameStorage);

  function save(tab: GameStorage, id: string, moves: number) {
    jasmine.clock().tick(1);
    tab.hold({ id, game: gameOf(moves) });
    return tab.flush();
  }

  beforeEach(() => {
    storage = memoryStorage();
  });

  it('fork when two tabs move, and not when one only looks', () => {
    const [first, second] = [openTab(), openTab()];
    save(first, 'a', 1);
    second.load('a');
    expect(save(second, 'a', 1).forks).toEqual([]);
    expect(save(first, 'a', 2).forks).toEqual([]);
    const [{ to }] = save(second, 'a', 3).forks;
    expect([openTab().load('a'), openTab().load(to)]).toEqual([
      { ok: true, value: gameOf(2) },
      { ok: true, value: gameOf(3) },
    ]);
  });

  it('give way to newer ones, those without a move first, and never if unreadable', () => {
    const tab = openTab();
    storage.setItem('gridworlds.game.broken', '{');
    for (let number = 0; number < GAMES_KEPT; number++)
      save(tab, `old${number}`, number === 5 ? 0 : 1);
    save(tab, 'new1', 1);
    expect([tab.load('old5'), tab.load('old0')?.ok]).toEqual([null, true]);
    save(tab, 'new2', 0);
    expect([tab.load('old0'), tab.list().length]).toEqual([null, GAMES_KEPT + 1]);
    expect(messageOf(tab.list()[GAMES_KEPT].record)).toContain('damaged');
    expect(storage.getItem('gridworlds.game.broken')).toBe('{');
  });

  it('keep the oldest game when it has just been looked at', () => {
    const earlier = openTab();
    for (let number = 0; number < GAMES_KEPT; number++) save(earlier, `old${number}`, 1);
    const tab = openTab();
    tab.load('old0');
    save(tab, 'old0', 1);
    save(tab, 'new', 0);
    expect([tab.load('old0')?.ok, tab.load('old1')]).toEqual([true, null]);
  });

  it('open with the moves that another tab has made meanwhile', async () => {
    const app = new AppHarness(storage);
    await app.open(gameOf(1));
    await app.visit('/');
    const other = openTab();
    const [{ id }] = other.list();
    other.load(id);
    save(other, id, 3);
    await app.visit('/safari');
    await app.settle();
    expect([app.read(selectKeptGame), app.notices]).toEqual([{ id, game: gameOf(3) }, []]);
  });

  for (const puzzle of ['safari', 'flatworld']) {
    it(`do not come back once deleted, even as the ${puzzle} game in progress`, async () => {
      const app = new AppHarness(storage);
      await app.visit(`/${puzzle}`);
      await app.visit('/');
      const [stored] = openTab().list();
      app.dispatch(RecentGamesActions.deleted({ stored }));
      await app.visit(`/${puzzle}`);
      const [{ id }] = openTab().list();
      expect(id).not.toBe(stored.id);
      expect(app.router.url).toContain(id);
    });
  }

  it('stay in memory while storage is blocked', () => {
    const tab = openTab(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    expect(save(tab, 'a', 1).fault).toBe('blocked');
    expect([tab.load('a')?.ok, tab.list().length]).toEqual([true, 1]);
    tab.remove('a');
    expect(tab.load('a')).toBeNull();
  });

  it('are all written once there is room again, with one message either way', async () => {
    const app = new AppHarness(storage);
    const setItem = spyOn(Object.getPrototypeOf(storage), 'setItem');
    setItem.and.throwError(new DOMException('Full', 'QuotaExceededError'));
    await app.open(gameOf(1));
    await app.open(gameOf(2));
    expect(app.notices).toEqual([jasmine.stringContaining('storage is full')]);
    setItem.and.callThrough();
    app.dispatch(SafariPageActions.historyStepped({ by: -1 }));
    expect([app.notices, openTab().list().length]).toEqual([
      ['Your games are being saved again.'],
      2,
    ]);
    app.wait(5_000);
    expect(app.notices).toEqual([]);
  });

  it('move to a new address when another tab has changed them', async () => {
    const app = new AppHarness(storage);
    await app.open(gameOf(1));
    await app.visit('/flatworld');
    const address = app.router.url;
    app.dispatch(RecentGamesActions.shown());
    for (const { id } of app.read(savedGamesFeature.selectGames))
      storage.setItem(`gridworlds.game.${id}`, 'theirs');
    app.dispatch(
      SafariPageActions.historyStepped({ by: -1 }),
      FlatworldPageActions.toolToggled({ tool: 'edit' }),
      FlatworldPageActions.squareEdited({ square: { x: 1, z: 1 } }),
    );
    await app.settle();
    expect(app.router.url).not.toBe(address);
    expect(Object.values(storage).filter((text) => text === 'theirs').length).toBe(2);
    expect(app.notices).toEqual([jasmine.stringContaining('goes on in a copy')]);
  });
});
