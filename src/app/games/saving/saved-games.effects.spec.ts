import { TestBed } from '@angular/core/testing';
import { SavedGame, printSavedGame } from '@engine/saved-game';
import { Subject, of } from 'rxjs';
import { SafariPageActions } from '../../safari/state/safari.actions';
import { safariFeature } from '../../safari/state/safari.reducer';
import { noticesFeature } from '../../shell/notices/notices.reducer';
import { AppHarness, useVirtualTime } from '../../testing/app-harness';
import { GameStorage } from './game-storage';
import { RecentGamesActions } from './saved-games.actions';
import { savedGamesFeature } from './saved-games.reducer';

const FULL = new DOMException('No room', 'QuotaExceededError');
const LOST = new DOMException('Connection lost', 'UnknownError');

describe('saving', () => {
  useVirtualTime();
  let app: AppHarness;
  let storage: GameStorage;
  let save: jasmine.Spy;
  const game = () => app.read(safariFeature.selectGame);
  const stored = () => ({ id: game().id ?? '', title: 'My game' });
  const failed = () => app.read(savedGamesFeature.selectFailed);
  const choose = (column: number) =>
    app.dispatch(SafariPageActions.cellChosen({ cell: { row: 1, column } }));
  const acceptOffer = () =>
    app.dispatch(
      ...app.read(noticesFeature.selectNotices).flatMap(({ offer }) => offer?.action ?? []),
    );

  beforeEach(async () => {
    app = new AppHarness();
    storage = TestBed.inject(GameStorage);
    save = spyOn(storage, 'save').and.callThrough();
    await app.visit('/safari?seed=42&size=4');
  });

  it('writes nothing of a game that is only looked at', async () => {
    expect(save).not.toHaveBeenCalled();
    choose(1);
    const address = app.router.url;
    await app.visit('/safari?seed=other');
    await app.visit(address);
    expect([save.calls.count(), game().history.cursor]).toEqual([1, 1]);
  });

  it('makes one write of the moves that come during another', () => {
    const slow = new Subject<string>();
    const { id } = stored();
    save.and.returnValues(slow, of(id));
    [1, 2, 3].forEach(choose);
    slow.next(id);
    slow.complete();
    expect(save.calls.allArgs().map(([draft]) => draft.game.cursor)).toEqual([1, 3]);
    expect(app.read(savedGamesFeature.selectUnsaved)).toEqual([]);
  });

  for (const [error, fault] of [
    [FULL, 'full'],
    [LOST, 'not responding'],
    [new Error('Denied'), 'blocked'],
  ] as const) {
    it(`holds every game while storage is ${fault}, and writes them all afterwards`, async () => {
      const address = app.router.url;
      save.and.rejectWith(error);
      choose(1);
      await app.visit('/safari?seed=other');
      choose(2);
      await app.visit(address);
      expect(failed().map((each) => each.fault)).toEqual([fault, fault]);
      save.and.callThrough();
      choose(3);
      expect([failed(), Object.keys(app.storage).length, game().history.cursor]).toEqual([
        [],
        2,
        2,
      ]);
    });
  }

  it('says that a game could not be read, leaves it alone, and opens it on another try', async () => {
    choose(1);
    const { id } = stored();
    const address = app.router.url;
    await app.visit('/safari?seed=other');
    const load = spyOn(storage, 'load').and.rejectWith(LOST);
    await app.visit(address);
    expect(app.notices).toEqual([jasmine.stringContaining('storage could not be read')]);
    choose(2);
    choose(3);
    load.and.callThrough();
    acceptOffer();
    await app.settle();
    expect([game().id, game().history.cursor, app.notices]).toEqual([id, 1, []]);
  });

  describe('as the tab is hidden and shown', () => {
    let hidden: jasmine.Spy;
    const setHidden = (value: boolean) => {
      hidden.and.returnValue(value);
      document.dispatchEvent(new Event('visibilitychange'));
    };

    /** Saves the open game with its last move undone, as another tab would. */
    function undoElsewhere() {
      const [{ id, game }] = app.read(savedGamesFeature.selectOpen);
      const undone: SavedGame = { ...game, cursor: game.cursor - 1 };
      app.storage.setItem(id, JSON.stringify({ id, text: printSavedGame(undone) }));
    }

    beforeEach(() => {
      hidden = spyOnProperty(document, 'hidden');
      choose(1);
    });

    it('leaves a move that is still unsaved for the next page', () => {
      const saveAtOnce = spyOn(storage, 'saveAtOnce');
      setHidden(true);
      save.and.rejectWith(FULL);
      choose(2);
      setHidden(false);
      expect(saveAtOnce).not.toHaveBeenCalled();
      setHidden(true);
      expect(saveAtOnce.calls.allArgs().map(([draft]) => draft.game.cursor)).toEqual([2]);
    });

    it('takes up what another tab has done, and writes nothing', async () => {
      undoElsewhere();
      setHidden(false);
      await app.settle();
      expect([game().history.cursor, save.calls.count()]).toEqual([0, 1]);
    });

    it('keeps its own moves, be they unsaved or made while it reads', async () => {
      save.and.returnValue(new Subject());
      undoElsewhere();
      setHidden(false);
      choose(2);
      await app.settle();
      setHidden(false);
      await app.settle();
      expect(game().history.cursor).toBe(2);
    });
  });

  it('follows a fork to its address, and says so', async () => {
    await app.visit('/flatworld');
    await app.visit('/safari');
    save.and.resolveTo('copy');
    choose(1);
    await app.settle();
    expect([game().id, app.router.url, app.notices]).toEqual([
      'copy',
      '/safari?seed=42&size=4x4&game=copy',
      [jasmine.stringContaining('in a copy')],
    ]);
  });

  it('does not bring a deleted game back by itself, and says so at its address', async () => {
    choose(1);
    const address = app.router.url;
    await app.visit('/');
    app.dispatch(RecentGamesActions.deleted({ stored: stored() }));
    expect(app.notices).toEqual(['Deleted My game.']);
    await app.visit('/safari');
    expect([game().history.cursor, app.notices]).toEqual([0, []]);
    await app.visit(address);
    expect(app.notices).toEqual([jasmine.stringContaining('You deleted this game')]);
    expect(save).toHaveBeenCalledTimes(1);
    choose(2);
    expect(app.notices).withContext('once a move has restored it').toEqual([]);
  });

  it('offers to erase a game when storage is too full to move it', async () => {
    choose(1);
    const listed = stored();
    spyOn(storage, 'shelve').and.rejectWith(FULL);
    app.dispatch(RecentGamesActions.restored({ stored: listed }));
    await app.settle();
    expect(app.notices).toEqual(['Browser storage is full, so My game stays where it is.']);
    app.dispatch(RecentGamesActions.deleted({ stored: listed }));
    await app.settle();
    acceptOffer();
    expect([Object.keys(app.storage), app.notices]).toEqual([[], []]);
  });
});
