import { solve } from '@engine/flatworld/par/par';
import { World } from '@engine/flatworld/world';
import { challengesOf, describeStreak } from '../../games/challenges/challenge-record';
import { challengesFeature } from '../../games/challenges/challenges.reducer';
import { ResultActions } from '../../games/games.actions';
import { StorageActions } from '../../games/saving/saved-games.actions';
import { savedGamesFeature } from '../../games/saving/saved-games.reducer';
import { WORKER_MS, useVirtualTime } from '../../testing/app-harness';
import { FlatworldHarness } from '../../testing/flatworld-harness';
import { memoryStorage } from '../../testing/memory-storage';
import { HelpActions } from '../solver/solver.actions';
import {
  BoardActions as Board,
  FlatworldPageActions as Page,
  RollPlaybackActions,
} from '../state/flatworld.actions';
import { shareTextOf } from './challenge-words';
import { selectChallenge, selectOutcome } from './challenge.selectors';

const DAY = '2026-12-25';
const ADDRESS = `/flatworld?level=medium&seed=${DAY}`;

describe('a challenge in the store', () => {
  useVirtualTime();
  let app: FlatworldHarness;

  const records = () => app.read(challengesFeature.selectRecords);
  const record = () => records()[`medium.${DAY}`];
  const setClock = (time: string) => jasmine.clock().mockDate(new Date(time));
  const streakOn = (day: string) => describeStreak(records(), new Date(`${day}T12:00`));

  async function visit(address: string, storage?: Storage) {
    app = new FlatworldHarness(storage);
    await app.visit(address);
  }

  /** Plays a line by hand: by default, the best. */
  function play({ place, rolls } = solve(app.state.shown.world)) {
    if (place) app.click(place.x, place.z);
    for (const { direction, ...square } of rolls) {
      app.dispatch(Board.roundyRolled({ square, direction }), RollPlaybackActions.skipped());
    }
    app.wait(4 * WORKER_MS);
  }

  /** Places on the first free square, which does not win here, and makes the best of it. */
  function miss() {
    const isFree = ({ roundies }: World, x: number) =>
      !roundies.some((one) => one.x === x && one.z === 1);
    app.click([1, 2, 3, 4].find((x) => isFree(app.state.shown.world, x)) ?? 0, 1);
    play();
  }

  /** Opens the present game, moves and all, in a browser that has never seen it. */
  async function handToAFriend() {
    const [{ game }] = app.read(savedGamesFeature.selectOpen);
    await visit('/');
    await app.open(game);
    app.wait(4 * WORKER_MS);
  }

  beforeEach(() => {
    setClock(`${DAY}T23:58`);
    return visit(ADDRESS);
  });

  it('states its target with no search', () => {
    const { survivors } = solve(app.state.shown.world);
    expect(app.status).toContain(`Medium · 25 December | Save ${survivors} |`);
  });

  it('records a win, which later help does not spoil', () => {
    play();
    expect(app.status).toMatch(/ fell \| Won \| (\d) of \1 · first try$/);
    app.dispatch(Page.historyStepped({ by: -1 }), HelpActions.hintPressed());
    app.wait(WORKER_MS);
    expect(record()).toEqual(jasmine.objectContaining({ helped: false, wonOn: DAY }));
  });

  it('counts a miss once, and remembers it and any help through a reload', async () => {
    miss();
    expect(app.status).toContain('| One short |');
    app.dispatch(Page.historyStepped({ by: -1 }), Page.historyStepped({ by: 1 }));
    app.click(8, 8);
    app.dispatch(ResultActions.tryAgainPressed({ entry: 0 }), HelpActions.hintPressed());
    app.wait(WORKER_MS);
    await visit(ADDRESS, app.storage);
    play();
    const [challenge, outcome] = [app.read(selectChallenge), app.read(selectOutcome)];
    expect(challenge && outcome?.type === 'won' && shareTextOf(challenge, outcome.record)).toBe(
      'Flatworld · Medium · 25 December 2026\nWon · 2 tries · with help',
    );
  });

  it('says so at a hint, once the target is out of reach', () => {
    const { survivors } = solve(app.state.shown.world);
    app.click(1, 1);
    app.dispatch(HelpActions.hintPressed());
    app.wait(WORKER_MS);
    expect(app.status).toContain(`${survivors} is out of reach | Undo, or save ${survivors - 1}`);
  });

  it('keeps its result through a stray click', () => {
    miss();
    const result = app.status;
    app.click(8, 8);
    expect(app.status).toBe(result);
  });

  it('is not won by giving up, which shows a winning line from the start', () => {
    miss();
    app.dispatch(Page.gaveUp());
    app.wait(600_000);
    expect(app.status).toContain('Given up');
    expect(record()).toEqual(jasmine.objectContaining({ helped: true, wonOn: null }));
  });

  it('counts for its own day too, if it was begun on it and won after midnight', () => {
    setClock('2026-12-26T00:01');
    play();
    expect(streakOn('2026-12-26')).toBe('Streak: 2 days');
  });

  it('counts only for the day of the win, if it was begun later', async () => {
    setClock('2026-12-26T00:01');
    await visit(ADDRESS);
    play();
    expect(streakOn('2026-12-26')).toBe('Streak: 1 day');
  });

  it('is opened by its link at the latest attempt, in a copy too', async () => {
    const linked = () => challengesOf(records(), DAY)[1].query.game;
    expect(linked()).toBe(`medium-${DAY}`);
    miss();
    await visit(ADDRESS, app.storage);
    miss();
    expect(linked()).toBe(app.state.game.id ?? '');
    app.dispatch(StorageActions.forked({ from: app.state.game.id ?? '', to: 'copy' }));
    expect([linked(), app.read(selectOutcome)?.type]).toEqual(['copy', 'missed']);
  });

  describe('that somebody else has won', () => {
    beforeEach(() => {
      play();
      return handToAFriend();
    });

    it('is not the visitor’s win, even after Undo, a hint, Redo and a click', () => {
      app.dispatch(Page.historyStepped({ by: -1 }), HelpActions.hintPressed());
      app.wait(WORKER_MS);
      app.dispatch(Page.historyStepped({ by: 1 }));
      app.wait(4 * WORKER_MS);
      expect(app.status).toContain('came in a link or a file');
      app.click(8, 8);
      expect([app.read(selectOutcome), record()?.wonOn]).toEqual([{ type: 'received' }, null]);
    });

    it('stays theirs in a copy', () => {
      app.dispatch(StorageActions.forked({ from: app.state.game.id ?? '', to: 'copy' }));
      expect(app.read(selectOutcome)).toEqual({ type: 'received' });
    });

    it('counts as help for the visitor’s own win', async () => {
      await visit(ADDRESS, app.storage);
      play();
      expect(app.status).toMatch(/Won .* first try · with help$/);
    });

    it('is won with help by rolling its last roll again', () => {
      app.dispatch(Page.historyStepped({ by: -1 }));
      play();
      expect(app.status).toMatch(/Won .* with help$/);
    });
  });

  it('keeps the wins, the help and the streak of records from format version 2', async () => {
    const storage = memoryStorage();
    storage.setItem(
      'gridworlds.challenge.easy.2026-12-24',
      '{"helped":false,"wonOn":"2026-12-24"}',
    );
    storage.setItem(`gridworlds.challenge.medium.${DAY}`, '{"helped":true,"wonOn":null}');
    await visit(ADDRESS, storage);
    miss();
    app.dispatch(ResultActions.tryAgainPressed({ entry: 0 }));
    play();
    expect(app.status).toMatch(/Won \| \d of \d · with help$/);
    expect(streakOn(DAY)).toBe('Streak: 2 days');
  });
});
