import { ResultActions } from '../../games/games.actions';
import { WORKER_MS, useVirtualTime } from '../../testing/app-harness';
import { FlatworldHarness } from '../../testing/flatworld-harness';
import { HelpActions } from '../solver/solver.actions';
import {
  BoardActions as Board,
  FlatworldPageActions as Page,
  RollPlaybackActions,
} from '../state/flatworld.actions';
import { selectMarks } from './marks.reducer';

// Seed 42 deals 1:5,1 2:6,3 3:6,4 4:1,5 5:6,5 6:5,6 7:8,7, and 5 can be saved.
describe('marks in the store', () => {
  useVirtualTime();
  let app: FlatworldHarness;

  const marks = () => app.read(selectMarks).map(({ x, z }) => `${x},${z}`);
  const mark = (x: number, z: number) => app.dispatch(Board.roundyMarked({ square: { x, z } }));

  function hint() {
    app.dispatch(HelpActions.hintPressed());
    app.wait(WORKER_MS);
    return app.status;
  }

  beforeEach(() => {
    app = new FlatworldHarness();
    return app.visit('/flatworld?seed=42');
  });

  it('are counted, go at a second pick, and are no moves', () => {
    mark(6, 3);
    mark(6, 4);
    expect(app.status).toContain('2 marked to keep. Roundies 2 and 3 clash');
    mark(6, 3);
    expect([app.status, app.state.game.history.entries]).toEqual([
      'Place your Roundy | 1 marked to keep',
      [],
    ]);
  });

  it('stay on their squares through rolls, Undo and Try again, but not into another game', async () => {
    mark(6, 3);
    app.click(1, 1);
    app.click(6, 3);
    app.dispatch(RollPlaybackActions.skipped());
    expect(marks()).withContext('on an emptied square').toEqual(['6,3']);
    app.dispatch(Page.historyStepped({ by: -1 }), ResultActions.tryAgainPressed({ entry: 0 }));
    expect(marks()).withContext('at the start again').toEqual(['6,3']);
    await app.visit('/flatworld?seed=42&size=9');
    expect(marks()).toEqual([]);
  });

  it('go with a Roundy that is edited away', () => {
    mark(6, 3);
    app.dispatch(Page.editingSwitched({ editing: true }));
    app.click(6, 3);
    expect(marks()).toEqual([]);
  });

  it('do not come back with a Roundy that is added after Clear', () => {
    mark(6, 4);
    app.dispatch(Page.editingSwitched({ editing: true }), Page.clearPressed());
    app.dispatch(Board.squaresEdited({ squares: [{ x: 6, z: 4 }] }));
    expect(marks()).toEqual([]);
  });

  it('grow by one with each hint, from the player’s own, and only the last hint shows the square', () => {
    mark(6, 4);
    for (const count of [2, 3, 4]) {
      expect(hint()).toMatch(
        `^Hint · ${count} marked to keep \\| Keep Roundy \\d \\| (It sees|Rules out) `,
      );
    }
    expect(hint()).toMatch(/Place yours at \(\d, \d\) \| No kept Roundy sees that square$/);
    expect(marks()).toContain('6,4');
  });

  it('lose one that a hint has spoken against at the next hint', () => {
    mark(6, 5);
    expect([hint(), marks()]).toEqual([
      jasmine.stringContaining('Roundy 5 cannot stay | No best line keeps it'),
      ['6,5'],
    ]);
    expect(hint()).toContain('1 marked to keep | Keep Roundy');
    expect(marks()).not.toContain('6,5');
  });

  it('are spared by the hints after the placement', () => {
    for (const [x, z] of [
      [6, 4],
      [1, 5],
      [5, 6],
      [8, 7],
    ]) {
      mark(x, z);
    }
    app.click(2, 2);
    for (let roll = 0; roll < 3; roll++) {
      const [, x, z] = /at \((\d), (\d)\)/.exec(hint()) ?? [];
      expect(marks()).not.toContain(`${x},${z}`);
      app.click(Number(x), Number(z));
      app.dispatch(RollPlaybackActions.skipped());
    }
  });
});
