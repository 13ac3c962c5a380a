import { TestBed } from '@angular/core/testing';
import { SavedGame } from '@engine/saved-game';
import { SafariPageActions } from '../../safari/state/safari.actions';
import { safariFeature } from '../../safari/state/safari.reducer';
import { AppHarness, useVirtualTime } from '../../testing/app-harness';
import { ImportDialogActions } from '../games.actions';
import { gameOfChoice } from '../kept-game';
import { GameStorage } from '../saving/game-storage';
import { savedGamesFeature } from '../saving/saved-games.reducer';

describe('the address', () => {
  useVirtualTime();
  let app: AppHarness;
  const cell = { row: 1, column: 1 };
  const moves = () => app.read(safariFeature.selectGame).history.cursor;

  beforeEach(async () => {
    app = new AppHarness();
    await app.visit('/safari?seed=42&size=3');
    app.dispatch(SafariPageActions.cellChosen({ cell }));
  });

  it('is completed with the set-up and the game', () => {
    expect(app.router.url).toMatch(/^\/safari\?seed=42&size=3x3&game=\w+$/);
  });

  it('leads back to the game in progress when bare', async () => {
    const address = app.router.url;
    await app.visit('/flatworld');
    await app.visit('/safari');
    expect([app.router.url, moves()]).toEqual([address, 1]);
  });

  it('starts another game when its set-up is edited, and keeps the first', async () => {
    const address = app.router.url;
    await app.visit(address.replace('seed=42', 'seed=43'));
    expect(moves()).toBe(0);
    await app.visit(address);
    expect([moves(), app.notices]).toEqual([1, []]);
  });

  it('names each bad parameter, and keeps the good ones', async () => {
    await app.visit('/flatworld?seed=a&size=1&roundies=x');
    expect(app.router.url).toContain('seed=a&size=8x8&roundies=7');
    expect(app.notices).toEqual([jasmine.stringMatching(/“size”.*2 to 1,000.*“roundies”/)]);
  });

  it('says so when its game is unknown, or of the other puzzle', async () => {
    const id = app.read(safariFeature.selectGame).id;
    await app.visit('/safari?game=gone');
    expect(app.notices[0]).toContain('not saved in this browser');
    await app.visit(`/flatworld?game=${id}`);
    expect(app.notices[0]).toContain('other puzzle');
  });

  it('keeps the view and the step, and a change of only those opens nothing', async () => {
    await app.visit('/safari?seed=7&view=recursion&step=3');
    expect(app.router.url).toMatch(/game=\w+&view=recursion&step=3$/);
    const load = spyOn(TestBed.inject(GameStorage), 'load');
    await app.visit(app.router.url.replace('step=3', 'step=4'));
    expect(load).not.toHaveBeenCalled();
  });

  it('deals a game without a move again, at the same address', async () => {
    await app.visit('/safari?seed=7');
    const address = app.router.url;
    app = new AppHarness(app.storage);
    await app.visit(address);
    expect([app.router.url, app.notices]).toEqual([address, []]);
  });

  it('stays when the open game is requested again, and keeps a remark until it is left', async () => {
    const game = gameOfChoice({ board: ['LT', 'WD'], cell });
    await app.open(game);
    const address = app.router.url;
    app.dispatch(ImportDialogActions.gameRead({ game, remark: 'Noted.' }));
    await app.settle();
    app.wait(60_000);
    expect([app.router.url, app.notices]).toEqual([address, ['Noted.']]);
    await app.visit('/safari?seed=7');
    expect(app.notices).toEqual([]);
  });

  const longGame = (last: typeof cell): SavedGame => ({
    puzzle: 'safari',
    setup: { board: ['LT', 'WD'] },
    moves: [...new Array(199).fill({ type: 'choose', cell }), { type: 'choose', cell: last }],
    cursor: 200,
  });

  it('replays a long game in slices, with progress', async () => {
    await app.open(longGame(cell));
    expect([app.read(savedGamesFeature.selectReplayProgress), moves()]).toEqual([0.5, 1]);
    app.wait(1);
    expect([app.read(savedGamesFeature.selectReplayProgress), moves()]).toEqual([null, 200]);
  });

  it('opens nothing of a game with an illegal move', async () => {
    await app.open(longGame({ row: 3, column: 3 }));
    app.wait(1);
    expect([app.notices[0], moves()]).toEqual([
      jasmine.stringContaining('Move 200 cannot be played'),
      0,
    ]);
  });
});
