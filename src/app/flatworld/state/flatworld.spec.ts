import { NEVER, throwError } from 'rxjs';
import { drawnWorld } from '../../../engine/testing/arbitraries';
import {
  PlaybackClockActions,
  PlaybackControlActions as Controls,
} from '../../playback/playback.actions';
import { AppHarness, WORKER_MS, useVirtualTime } from '../../testing/app-harness';
import { FlatworldPageActions as Page, SolverActions } from './flatworld.actions';
import { flatworldFeature } from './flatworld.reducer';
import {
  selectMoment,
  selectNextTick,
  selectScore,
  selectStatus,
  selectTimeline,
} from './flatworld.selectors';
import { HIT_PAUSE_MS } from './leg';

const CHAIN = [
  'O.......',
  '.......O',
  '..O.O...',
  '......O.',
  '........',
  '.....O..',
  '.O......',
  '...O....',
];
const AT_START = '1:1,1 2:8,2 3:3,3 4:5,3 5:7,4 6:6,6 7:2,7 8:4,8';
const AFTER_ROLL = '1:3,3 2:8,2 3:6,6 4:5,3 5:7,4 7:2,7 8:4,8';

describe('Flatworld in the store', () => {
  const timers = useVirtualTime();
  let app: AppHarness;

  const state = () => app.read(flatworldFeature.selectFlatworldState);
  const shown = () =>
    state()
      .shown.roundies.map(({ id, x, z }) => `${id}:${x},${z}`)
      .join(' ');
  const status = () => Object.values(app.read(selectStatus)).join(' ').trim();
  const click = (x: number, z: number) => app.dispatch(Page.squareClicked({ square: { x, z } }));
  const tick = () => app.wait(untilTick());

  function untilTick() {
    const next = app.read(selectNextTick);
    if (!next) throw new Error('No tick is due');
    return next.delay;
  }

  async function open(rows: string[], wait = WORKER_MS) {
    const { size, roundies } = drawnWorld(...rows);
    await app.open({
      puzzle: 'flatworld',
      setup: { size, squares: roundies },
      moves: [],
      cursor: 0,
    });
    app.wait(wait);
  }

  beforeEach(async () => {
    app = new AppHarness();
    await open(CHAIN);
  });

  it('shows unhappiness only once the user has placed a Roundy', async () => {
    await app.visit('/flatworld?seed=42');
    expect([state().unhappy, status()]).toEqual([[], 'Place Roundy 8 on a free square.']);
    click(5, 1);
    expect(state().refusal?.message).toContain('taken by Roundy 1');
    app.dispatch(Page.hintRequested());
    expect(state().refusal?.message).toContain('Place your Roundy');
    click(2, 2);
    expect(state().unhappy).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  describe('playback', () => {
    beforeEach(() => click(1, 1));

    it('applies one collision per tick, and pauses at each', () => {
      expect([status(), shown()]).toEqual(['Roundy 1 rolls south-east.', AT_START]);
      tick();
      expect(status()).toBe('Roundy 1 hit Roundy 3 at (3, 3).');
      expect(shown()).toContain('1:3,3 2:8,2 3:3,3');
      expect(untilTick()).toBeGreaterThan(HIT_PAUSE_MS);
      app.wait(untilTick() - 1);
      expect(status()).toContain('Roundy 1 hit');
      app.wait(1);
      expect([status(), state().unhappy]).toEqual([
        'Roundy 3 hit Roundy 6 at (6, 6).',
        [1, 3, 4, 6, 8],
      ]);
      tick();
      expect(status()).toContain('Roundy 6 fell');
      expect([shown(), timers()]).toEqual([AFTER_ROLL, 0]);
    });

    const interruptions: Record<string, [() => unknown, string]> = {
      undo: [() => app.dispatch(Page.historyStepped({ by: -1 })), AT_START],
      'a jump': [() => app.dispatch(Page.historyJumped({ entry: 1, detail: 0 })), AFTER_ROLL],
      'a skip': [() => app.dispatch(Controls.skipped()), AFTER_ROLL],
      'leaving the page': [() => app.visit('/'), AFTER_ROLL],
      'a new game': [() => open(['OO', '..']), '1:1,1 2:2,1'],
    };
    for (const [name, [interrupt, expected]] of Object.entries(interruptions)) {
      for (const steps of [0, 1, 2]) {
        it(`leaves no tick and no half roll after ${name} at step ${steps}`, async () => {
          for (let step = 0; step < steps; step++) tick();
          app.wait(untilTick() - 1);
          const { run, step } = state().playback;
          await interrupt();
          app.wait(WORKER_MS);
          expect([shown(), timers()]).toEqual([expected, 0]);
          const before = state();
          app.dispatch(PlaybackClockActions.ticked({ run, step }));
          expect(state()).toBe(before);
        });
      }
    }

    it('ignores the tick of an undone roll during the next one', () => {
      const { run } = state().playback;
      app.dispatch(Page.historyStepped({ by: -1 }));
      click(1, 1);
      app.dispatch(PlaybackClockActions.ticked({ run, step: 0 }));
      expect(state().playback.step).toBe(0);
    });

    it('pauses, steps both ways, resumes and replays', () => {
      app.dispatch(Controls.playToggled());
      app.wait(60_000);
      app.dispatch(
        Controls.stepped({ by: 1 }),
        Controls.stepped({ by: 1 }),
        Controls.stepped({ by: -1 }),
      );
      expect([app.read(selectMoment), timers()]).toEqual([{ entry: 1, detail: 1 }, 0]);
      app.dispatch(Controls.playToggled());
      app.wait(60_000);
      expect(shown()).toBe(AFTER_ROLL);
      app.dispatch(Controls.playToggled());
      expect([shown(), state().playback.playing]).toEqual([AT_START, true]);
    });

    it('follows the speed, and can wait at each hit', () => {
      const normal = untilTick();
      app.dispatch(Controls.speedChosen({ speed: 2 }), Controls.waitingToggled());
      expect(untilTick()).toBe(normal / 2);
      app.wait(60_000);
      expect(status()).toContain('Roundy 1 hit Roundy 3');
      app.dispatch(Controls.playToggled());
      app.wait(60_000);
      expect(status()).toContain('Roundy 3 hit Roundy 6');
    });

    it('goes on from where it was after a pause or a change of speed', () => {
      const due = untilTick();
      app.wait(100);
      app.dispatch(Controls.playToggled());
      app.wait(60_000);
      app.dispatch(Controls.playToggled());
      app.wait(50);
      app.dispatch(Controls.speedChosen({ speed: 2 }));
      app.wait((due - 150) / 2 - 1);
      expect(state().playback.step).toBe(0);
      app.wait(1);
      expect(state().playback.step).toBe(1);
    });

    it('plays a step whole when it is stepped back to', () => {
      const due = untilTick();
      app.wait(due - 1);
      app.dispatch(
        Controls.stepped({ by: 1 }),
        Controls.stepped({ by: -1 }),
        Controls.playToggled(),
      );
      app.wait(due - 1);
      expect(state().playback.step).toBe(0);
    });

    it('is left alone by a redo with nothing to redo', () => {
      const before = state();
      app.dispatch(Page.historyStepped({ by: 1 }));
      expect(state()).toBe(before);
    });

    it('drops the advice to resume once it is taken', () => {
      app.dispatch(Controls.playToggled());
      click(5, 3);
      expect(state().refusal?.message).toContain('Resume');
      app.dispatch(Controls.playToggled());
      expect(state().refusal).toBeNull();
    });

    it('marks in the history the very row that was reached or clicked', () => {
      app.wait(60_000);
      expect(app.read(selectMoment)).toEqual({ entry: 1, detail: 3 });
      for (const detail of [0, 3, 1]) {
        app.dispatch(Page.historyJumped({ entry: 1, detail }));
        expect(app.read(selectMoment)).toEqual({ entry: 1, detail });
      }
    });

    it('refuses moves meanwhile, without disturbing the clock', () => {
      const due = untilTick();
      app.wait(due - 1);
      for (const action of [
        Page.squareClicked({ square: { x: 5, z: 3 } }),
        Page.nextTargetRequested({ square: { x: 5, z: 3 } }),
        Page.solveRequested(),
      ]) {
        app.dispatch(Page.safeSquaresToggled(), action);
        expect(state().refusal?.message).toContain('playback');
      }
      app.wait(1);
      expect([state().playback.step, state().history.entries.length]).toEqual([1, 1]);
    });

    it('lists the hits under the roll, and goes back to any of them', () => {
      const timeline = app.read(selectTimeline);
      expect(timeline.detailCounts).toEqual([0, 3]);
      expect([0, 2, 3].map((detail) => timeline.describe({ entry: 1, detail }))).toEqual([
        'Rolled Roundy 1 south-east from (1, 1)',
        'Roundy 3 hit Roundy 6 at (6, 6)',
        'Roundy 6 fell off the edge',
      ]);
      app.dispatch(Page.historyJumped({ entry: 1, detail: 2 }));
      app.wait(60_000);
      expect(shown()).toContain('3:6,6 4:5,3 5:7,4 6:6,6');
    });
  });

  it('plays the longest possible roll within half a minute', async () => {
    await open(['O'.repeat(1000), '.'.repeat(1000)]);
    click(1, 1);
    app.wait(30_000);
    expect(status()).toContain('Roundy 1000 fell');
  });

  it('aims by clicks: the Roundy, a square on a line, and the Roundy again', () => {
    app.dispatch(Page.toolToggled({ tool: 'aim' }));
    click(8, 2);
    expect(state().refusal?.message).toContain('happy');
    click(3, 3);
    expect(status()).toContain('Aiming Roundy 3 east at Roundy 4');
    click(3, 8);
    expect(state().aim?.direction).toBe('E');
    click(2, 2);
    expect(status()).toContain('north-west at Roundy 1, and Roundy 1 would fall');
    click(3, 3);
    expect(status()).toBe('Roundy 3 rolls north-west.');
  });

  it('goes round the targets clockwise', () => {
    app.dispatch(Page.toolToggled({ tool: 'edit' }));
    const turn = () => {
      app.dispatch(Page.nextTargetRequested({ square: { x: 3, z: 3 } }));
      return state().aim?.direction;
    };
    expect([turn(), turn(), turn(), turn(), state().tool]).toEqual(['E', 'SE', 'NW', 'E', 'play']);
  });

  it('works par out afresh after an edit', () => {
    expect(app.read(selectScore)).toBe('8 Roundies · par 6 · within reach');
    app.dispatch(Page.toolToggled({ tool: 'edit' }));
    click(8, 2);
    click(2, 1);
    expect(app.read(selectScore)).toBe('8 Roundies');
    app.dispatch(Page.historyStepped({ by: -1 }), Page.toolToggled({ tool: 'edit' }));
    app.wait(WORKER_MS);
    expect([app.read(selectScore), state().tool]).toEqual([
      '7 Roundies · par 5 · within reach',
      'play',
    ]);
  });

  it('says when par has gone, and by how much it was missed, after a reload too', async () => {
    click(1, 1);
    app.wait(60_000);
    click(5, 3);
    app.wait(60_000);
    click(4, 8);
    app.wait(60_000);
    expect(app.read(selectScore)).toBe('5 Roundies · par 6 · out of reach');
    click(3, 3);
    const address = app.router.url;
    app = new AppHarness(app.storage);
    await app.visit(address);
    app.wait(2 * WORKER_MS);
    expect(status()).toContain('at peace: 4 Roundies survived. That is 2 survivors short of par');
    app.dispatch(Page.hintRequested());
    expect(state().refusal?.message).toContain('at peace');
  });

  it('gives a hint once it is known, and never one for an earlier position', () => {
    click(1, 1);
    app.dispatch(Controls.skipped(), Page.hintRequested());
    expect(status()).toContain('Searching');
    app.dispatch(Page.historyStepped({ by: -1 }));
    app.wait(WORKER_MS);
    expect(state().aim).toBeNull();
    app.dispatch(Page.hintRequested());
    expect(status()).toMatch(/^Hint: roll Roundy [36] /);
  });

  it('solves as ordinary moves, pausing after each fall', () => {
    app.dispatch(Page.solveRequested());
    while (!status().includes('fell')) tick();
    expect([state().history.cursor, untilTick()]).toEqual([1, HIT_PAUSE_MS]);
    app.wait(60_000);
    expect(status()).toContain('6 Roundies survived. That is par');
    app.dispatch(Page.historyStepped({ by: -2 }));
    expect(shown()).toBe(AT_START);
  });

  it('stops a solve, and keeps the rolls made so far', () => {
    app.dispatch(Page.solveRequested(), Page.toolToggled({ tool: 'play' }));
    app.wait(60_000);
    expect([state().history.cursor, state().shown.roundies.length, timers()]).toEqual([1, 7, 0]);
  });

  it('drops an awaited hint when the user turns to editing', () => {
    click(1, 1);
    app.dispatch(Controls.skipped(), Page.hintRequested(), Page.toolToggled({ tool: 'edit' }));
    app.wait(WORKER_MS);
    expect([state().tool, state().aim]).toEqual(['edit', null]);
  });

  it('keeps one search for par going through the rolls of a solve', async () => {
    await open(['OOOO', 'OOOO', 'OOOO', 'OOOO'], 0);
    click(1, 1);
    const solve = spyOn(app.solver, 'solve').and.returnValue(NEVER);
    app.dispatch(Controls.skipped(), Page.solveRequested());
    app.wait(600_000);
    expect([state().unhappy, solve.calls.count()]).toEqual([[], 1]);
  });

  it('rushes a skipped solve in slices', async () => {
    await open(new Array(16).fill('O'.repeat(16)));
    app.dispatch(Page.solveRequested(), Controls.skipped());
    expect(state().history.cursor).toBe(101);
    app.wait(10);
    expect([state().shown.roundies.length, state().unhappy, timers()]).toEqual([16, [], 0]);
  });

  it('shows the search’s progress', () => {
    app.dispatch(SolverActions.progressed({ fraction: 0.5 }));
    expect(state().searchProgress).toBe(0.5);
  });

  it('reports a failed search, and tries again when asked for a hint', async () => {
    const solve = spyOn(app.solver, 'solve').and.returnValue(
      throwError(() => new Error('No worker.')),
    );
    await open(CHAIN);
    expect([state().refusal?.message, solve.calls.count()]).toEqual(['No worker.', 1]);
    solve.and.callThrough();
    app.dispatch(Page.hintRequested());
    app.wait(WORKER_MS);
    expect(status()).toMatch(/^Hint: /);
  });
});
