import { seedOfDay } from '@engine/flatworld/challenge/daily';
import { solve } from '@engine/flatworld/par/par';
import { firstFreeSquare } from '@engine/flatworld/world';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import * as challengeEffects from '../../games/challenges/challenges.effects';
import { challengesFeature } from '../../games/challenges/challenges.reducer';
import { savedGamesFeature } from '../../games/saving/saved-games.reducer';
import { WORKER_MS, useVirtualTime } from '../../testing/app-harness';
import { FlatworldHarness } from '../../testing/flatworld-harness';
import {
  FlatworldPageActions as Page,
  RollPlaybackActions,
  SolverActions,
} from './flatworld.actions';
import { selectEnding, selectScore } from './flatworld.selectors';

describe('the target and the challenges in the store', () => {
  useVirtualTime();
  let app: FlatworldHarness;

  const headline = () => app.read(selectScore).headline;
  const think = () => app.wait(4 * WORKER_MS);

  async function visit(address: string, storage?: Storage) {
    app = new FlatworldHarness(storage, [
      provideState(challengesFeature),
      provideEffects(challengeEffects),
    ]);
    await app.visit(address);
    think();
  }

  function solveToTheEnd() {
    app.dispatch(Page.solveRequested());
    app.wait(600_000);
  }

  /** Plays the best line by hand. */
  function playWell() {
    const { place, rolls } = solve(app.state.shown.world);
    if (place) app.click(place.x, place.z);
    for (const { direction, ...square } of rolls) {
      app.dispatch(Page.rollReleased({ square, direction }), RollPlaybackActions.skipped());
    }
    think();
  }

  describe('in free play', () => {
    beforeEach(() => visit('/flatworld?seed=42'));

    it('is shown before the placement, which a hint can make', () => {
      expect(headline()).toBe('Place one more, then save 5');
      app.dispatch(Page.hintRequested());
      expect(app.status).toMatch(/^Hint: place Roundy 8 at \(\d, \d\)/);
    });

    it('is reached by a Solve from the start', () => {
      solveToTheEnd();
      expect(app.status).toContain('5 Roundies survived. That is par and the target');
      expect(app.read(selectEnding)?.losingMove).toBeNull();
    });

    it('blames a placement that cost a survivor, after a reload too', async () => {
      app.click(1, 1);
      think();
      expect(app.read(selectScore)).toEqual({
        headline: 'Save 4',
        details: '8 Roundies · par 4 · within reach · the placement lost the target, 5',
      });
      solveToTheEnd();
      await app.settle();
      await visit(app.router.url, app.storage);
      expect(headline()).toBe('Saved 4 of 5');
      expect(app.status).toContain('That is par, but 1 survivor short of the target, 5.');
      expect(app.read(selectEnding)?.losingMove).toEqual({
        number: 1,
        text: 'Placed Roundy 8 at (1, 1)',
      });
    });

    it('is marked as the best found where it is not proven', () => {
      const solution = { survivors: 5, optimal: false, rolls: [] };
      app.dispatch(SolverActions.solutionFound({ at: 0, solution }));
      expect(app.read(selectScore)).toEqual({
        headline: 'Place one more',
        details: 'best found 5 (not proven)',
      });
    });

    it('gives way to the best found after the placement, proven or not', () => {
      app.click(1, 1);
      const solution = { survivors: 4, optimal: false, rolls: [] };
      app.dispatch(SolverActions.solutionFound({ at: 1, solution }));
      expect(app.read(selectScore)).toEqual({
        headline: 'Save 4',
        details: jasmine.stringMatching(/best found 4 .* another placement saves 5$/),
      });
    });

    it('needs no new search after a move of the best line, nor after Undo and Redo', () => {
      const search = spyOn(app.solver, 'solve').and.callThrough();
      playWell();
      app.dispatch(Page.historyStepped({ by: -1 }), Page.historyStepped({ by: 1 }));
      expect([headline(), search.calls.count()]).toEqual(['Saved 5 of 5', 0]);
    });
  });

  describe('in a challenge', () => {
    const record = () => app.read(challengesFeature.selectRecords)['medium.a'];

    beforeEach(() => visit('/flatworld?level=medium&seed=a'));

    it('allows no editing, and does not tell what is within reach', () => {
      app.dispatch(Page.editingSwitched({ editing: true }));
      expect(app.state.controls.editing).toBeFalse();
      const { x, z } = firstFreeSquare(app.state.shown.world);
      app.click(x, z);
      think();
      expect(app.read(selectScore).details).toBe('12 Roundies · medium challenge');
    });

    it('records a win on the day, which later help does not spoil', () => {
      playWell();
      app.dispatch(Page.historyStepped({ by: -1 }), Page.hintRequested());
      expect(record()).toEqual({ helped: false, wonOn: seedOfDay(new Date()) });
    });

    it('remembers help through undo and a reload', async () => {
      app.dispatch(Page.solveRequested(), Page.historyStepped({ by: -1 }));
      await visit('/flatworld?level=medium&seed=a', app.storage);
      playWell();
      expect(record()).toEqual({ helped: true, wonOn: seedOfDay(new Date()) });
    });

    it('records no win for somebody else’s finished game, even after Undo and Redo', async () => {
      playWell();
      const [{ game }] = app.read(savedGamesFeature.selectOpen);
      await visit('/');
      await app.open(game);
      think();
      app.dispatch(Page.historyStepped({ by: -1 }), Page.historyStepped({ by: 1 }));
      think();
      expect([app.read(selectEnding)?.losingMove, record()]).toEqual([null, undefined]);
    });
  });
});
