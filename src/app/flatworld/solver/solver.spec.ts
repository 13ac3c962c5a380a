import { solve } from '@engine/flatworld/par/par';
import { NEVER, of, throwError } from 'rxjs';
import { ResultActions } from '../../games/games.actions';
import { WORKER_MS, useVirtualTime } from '../../testing/app-harness';
import { AT_START, CHAIN, FlatworldHarness } from '../../testing/flatworld-harness';
import {
  AutoplayActions,
  FlatworldPageActions as Page,
  RollPlaybackActions as Playback,
} from '../state/flatworld.actions';
import { HIT_PAUSE_MS } from '../state/leg';
import { HelpActions as Help } from './solver.actions';
import { selectCanHelp, selectEnding, selectIsSolving, selectProgress } from './solver.selectors';

describe('the solver in the store', () => {
  const timers = useVirtualTime();
  let app: FlatworldHarness;
  let search: jasmine.Spy;

  const think = () => app.wait(4 * WORKER_MS);
  const movesMade = () => app.state.game.history.cursor;

  function play(...squares: number[][]) {
    for (const [x, z] of squares) {
      app.click(x, z);
      app.dispatch(Playback.skipped());
    }
    think();
  }

  function solveToTheEnd() {
    app.dispatch(Help.solvePressed());
    app.wait(600_000);
  }

  function solveUntilTheFirstFall() {
    app.dispatch(Help.solvePressed());
    app.wait(WORKER_MS);
    while (!app.status.includes('fell')) app.tick();
  }

  beforeEach(async () => {
    app = new FlatworldHarness();
    search = spyOn(app.solver, 'solve').and.callThrough();
    await app.openDrawn(CHAIN);
  });

  it('makes no search, and names no score, before peace', async () => {
    await app.visit('/flatworld?seed=42');
    play([1, 1], [6, 3]);
    expect([search.calls.count(), app.status]).toEqual([
      0,
      'Roundy 5 fell off the edge | 7 are unhappy. Pick one to roll it',
    ]);
  });

  describe('a hint', () => {
    it('names a Roundy to roll, and needs no new search while it is followed', () => {
      for (const left of [7, 6]) {
        app.dispatch(Help.hintPressed());
        think();
        const [, x, z] = /^Hint \| Roll Roundy \d \| at \((\d), (\d)\)/.exec(app.status) ?? [];
        play([Number(x), Number(z)]);
        expect(app.state.shown.world.roundies).toHaveSize(left);
      }
      app.dispatch(Page.historyStepped({ by: -1 }), Page.historyStepped({ by: 1 }));
      expect([app.status, search.calls.count()]).toEqual([
        jasmine.stringContaining('Peace: 6 survived | Nobody can do better'),
        1,
      ]);
    });

    for (const action of [
      Page.historyStepped({ by: -1 }),
      Page.editingSwitched({ editing: true }),
    ]) {
      it(`that is awaited is dropped by ${action.type}`, () => {
        play([1, 1]);
        app.dispatch(Help.hintPressed());
        expect(app.status).toContain('Searching');
        app.dispatch(action);
        expect(timers()).toBe(0);
        think();
        expect(app.status).not.toContain('Hint');
      });
    }

    it('takes the place of an earlier refusal', () => {
      app.click(8, 2);
      app.dispatch(Help.hintPressed());
      think();
      expect(app.status).toMatch(/^Hint .* in any direction$/);
    });

    it('is not offered during a roll, in Edit or at peace', () => {
      const offers = [app.read(selectCanHelp)];
      app.click(1, 1);
      offers.push(app.read(selectCanHelp));
      app.dispatch(Page.editingSwitched({ editing: true }));
      offers.push(app.read(selectCanHelp));
      app.dispatch(Page.escapePressed());
      solveToTheEnd();
      expect([...offers, app.read(selectCanHelp)]).toEqual([true, false, false, false]);
    });

    it('reports a failed search, and tries again when it is asked to', () => {
      search.and.returnValue(throwError(() => new Error('No worker.')));
      app.dispatch(Help.hintPressed());
      expect(app.status).toContain('No worker.');
      search.and.callThrough();
      app.dispatch(Help.hintPressed());
      think();
      expect(app.status).toMatch(/^Hint /);
    });

    it('shows the search’s progress', () => {
      search.and.returnValue(of(0.5));
      app.dispatch(Help.hintPressed());
      expect(app.read(selectProgress)).toBe(0.5);
    });
  });

  describe('a Solve', () => {
    it('makes ordinary moves, and rests after each fall', () => {
      solveUntilTheFirstFall();
      expect([movesMade(), app.untilTick()]).toEqual([1, HIT_PAUSE_MS]);
      app.wait(60_000);
      expect([app.status, search.calls.count()]).toEqual([
        jasmine.stringContaining('Peace: 6 survived'),
        1,
      ]);
      app.dispatch(Page.historyStepped({ by: -2 }));
      think();
      expect(app.shown).toBe(AT_START);
    });

    it('places the user’s Roundy too', async () => {
      await app.visit('/flatworld?seed=42');
      solveToTheEnd();
      expect(app.status).toContain('Peace: 5 survived | Nobody can do better');
    });

    it('can be paused between two rolls, and stepped on by hand', () => {
      solveUntilTheFirstFall();
      app.dispatch(Playback.paused());
      app.wait(60_000);
      expect([movesMade(), app.status]).toEqual([1, jasmine.stringContaining('Solve is paused')]);
      app.dispatch(Help.stepPressed());
      expect(movesMade()).toBe(2);
      expect(app.state.playback).toEqual(jasmine.objectContaining({ step: 0, playing: false }));
    });

    it('goes on from the present world, though the user stepped back during the search', () => {
      play([1, 1]);
      app.dispatch(Help.solvePressed(), Playback.stepped({ by: -1 }), Playback.resumed());
      app.wait(60_000);
      expect(app.state.shown.world).toEqual(app.state.game.history.present);
      expect(app.status).toContain('Peace');
    });

    for (const [name, stop] of Object.entries({
      Stop: () => app.dispatch(Help.stopPressed()),
      'leaving the page': () => app.visit('/'),
    })) {
      it(`ends at ${name}, and keeps the rolls made so far`, async () => {
        solveUntilTheFirstFall();
        await stop();
        app.wait(60_000);
        expect([movesMade(), timers()]).toEqual([1, 0]);
      });
    }

    it('ends when one of its moves is refused', () => {
      search.and.returnValue(NEVER);
      app.dispatch(Help.solvePressed(), AutoplayActions.roundyRolled({ square: { x: 8, z: 2 } }));
      expect([app.read(selectIsSolving), app.status]).toEqual([
        false,
        jasmine.stringContaining('is happy'),
      ]);
    });

    it('is rushed in slices after a skip, which may come during the search', async () => {
      await app.openDrawn(new Array(24).fill('O'.repeat(24)));
      const counts = new Set<number>();
      app.store.subscribe(() => counts.add(movesMade()));
      app.dispatch(Help.solvePressed(), Playback.skipped());
      think();
      expect([[...counts], app.state.shown.unhappy, timers()]).toEqual([[0, 500, 552], [], 0]);
    });
  });

  describe('the result', () => {
    it('names the roll that lost a survivor, after a reload too, and goes back to it', async () => {
      play([1, 1], [5, 3], [4, 8], [3, 3]);
      await app.settle();
      const address = app.router.url;
      app = new FlatworldHarness(app.storage);
      await app.visit(address);
      think();
      expect(app.status).toContain('Peace: 4 survived | 6 was possible');
      expect(app.read(selectEnding)?.losingMove?.number).toBe(1);
      app.dispatch(ResultActions.goBackPressed({ entry: 0 }));
      expect([app.shown, app.read(selectEnding)]).toEqual([AT_START, null]);
    });

    it('blames a placement that cost a survivor', async () => {
      await app.visit('/flatworld?seed=42');
      play([1, 1]);
      solveToTheEnd();
      expect(app.status).toContain('Peace: 4 survived | 5 was possible');
      expect(app.read(selectEnding)?.losingMove?.move.type).toBe('place');
    });

    it('judges an edited world as it was edited', () => {
      app.dispatch(Page.editingSwitched({ editing: true }));
      app.click(8, 2);
      app.dispatch(Page.escapePressed());
      solveToTheEnd();
      expect(app.status).toContain('Peace: 5 survived | Nobody can do better');
      expect(app.read(selectEnding)?.beganAt).toBe(1);
    });

    it('gives way to Edit', () => {
      solveToTheEnd();
      app.dispatch(Page.editingSwitched({ editing: true }));
      expect([app.read(selectEnding), app.status]).toEqual([null, jasmine.stringMatching(/^Edit/)]);
    });

    it('says so where the best is not proven, and then blames no move', () => {
      search.and.callFake((world) => of({ ...solve(world), optimal: false }));
      play([1, 1], [5, 3], [4, 8], [3, 3]);
      expect(app.status).toContain('6 was possible, perhaps more (not proven)');
      expect(app.read(selectEnding)?.losingMove).toBeNull();
      app.dispatch(ResultActions.tryAgainPressed({ entry: 0 }));
      solveToTheEnd();
      expect(app.status).toContain('Peace: 6 survived | No better line was found (not proven)');
    });
  });
});
