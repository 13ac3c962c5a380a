import { NEVER, throwError } from 'rxjs';
import { WORKER_MS, useVirtualTime } from '../../testing/app-harness';
import { AT_START, CHAIN, FlatworldHarness } from '../../testing/flatworld-harness';
import {
  FlatworldPageActions as Page,
  RollPlaybackActions,
  SolverActions,
} from './flatworld.actions';
import { selectScore } from './flatworld.selectors';
import { HIT_PAUSE_MS } from './leg';

describe('par, Hint and Solve in the store', () => {
  const timers = useVirtualTime();
  let app: FlatworldHarness;

  beforeEach(async () => {
    app = new FlatworldHarness();
    await app.openDrawn(CHAIN);
  });

  it('works par out afresh after an edit', () => {
    expect(app.read(selectScore).details).toBe('8 Roundies · par 6 · within reach');
    app.dispatch(Page.editingSwitched({ editing: true }));
    app.click(8, 2);
    app.click(2, 1);
    expect(app.read(selectScore).details).toBe('');
    app.dispatch(Page.historyStepped({ by: -1 }), Page.editingSwitched({ editing: false }));
    app.wait(WORKER_MS);
    expect([app.read(selectScore).details, app.state.controls.editing]).toEqual([
      '7 Roundies · par 5 · within reach',
      false,
    ]);
  });

  it('says when par has gone, and by how much it was missed, after a reload too', async () => {
    app.click(1, 1);
    app.wait(60_000);
    app.click(5, 3);
    app.wait(60_000);
    app.click(4, 8);
    app.wait(60_000);
    expect(app.read(selectScore).details).toBe('5 Roundies · par 6 · out of reach');
    app.click(3, 3);
    const address = app.router.url;
    app = new FlatworldHarness(app.storage);
    await app.visit(address);
    app.wait(2 * WORKER_MS);
    expect(app.status).toContain('at peace: 4 Roundies survived. That is 2 survivors short of par');
    app.dispatch(Page.hintRequested());
    expect(app.state.controls.refusal?.message).toContain('at peace');
  });

  it('gives a hint once it is known, and never one for an earlier position', () => {
    app.click(1, 1);
    app.dispatch(RollPlaybackActions.skipped(), Page.hintRequested());
    expect(app.status).toContain('Searching');
    app.dispatch(Page.historyStepped({ by: -1 }));
    app.wait(WORKER_MS);
    expect(app.state.controls.aim).toBeNull();
    app.dispatch(Page.hintRequested());
    expect(app.status).toMatch(/^Hint: roll Roundy [36] /);
  });

  it('solves as ordinary moves, pausing after each fall', () => {
    app.dispatch(Page.solveRequested());
    while (!app.status.includes('fell')) app.tick();
    expect([app.state.game.history.cursor, app.untilTick()]).toEqual([1, HIT_PAUSE_MS]);
    app.wait(60_000);
    expect(app.status).toContain('6 Roundies survived. That is par');
    app.dispatch(Page.historyStepped({ by: -2 }));
    expect(app.shown).toBe(AT_START);
  });

  it('solves from the present world, though the user stepped back during the search', () => {
    app.click(1, 1);
    app.dispatch(
      RollPlaybackActions.skipped(),
      Page.solveRequested(),
      RollPlaybackActions.stepped({ by: -1 }),
    );
    app.wait(60_000);
    expect(app.state.shown.world).toEqual(app.state.game.history.present);
    expect(app.status).toContain('at peace');
  });

  it('does not say that it is solving while it is paused', () => {
    app.dispatch(Page.solveRequested());
    while (!app.status.includes('fell')) app.tick();
    app.dispatch(RollPlaybackActions.playToggled());
    expect(app.status).toContain('The Solve is paused.');
  });

  it('stops a solve, and keeps the rolls made so far', () => {
    app.dispatch(Page.solveRequested(), Page.cancelled());
    app.wait(60_000);
    expect([
      app.state.game.history.cursor,
      app.state.shown.world.roundies.length,
      timers(),
    ]).toEqual([1, 7, 0]);
  });

  it('drops an awaited hint when the user turns to editing', () => {
    app.click(1, 1);
    app.dispatch(
      RollPlaybackActions.skipped(),
      Page.hintRequested(),
      Page.editingSwitched({ editing: true }),
    );
    app.wait(WORKER_MS);
    expect([app.state.controls.editing, app.state.controls.aim]).toEqual([true, null]);
  });

  it('keeps one search for par going through the rolls of a solve', async () => {
    await app.openDrawn(['OOOO', 'OOOO', 'OOOO', 'OOOO'], 0);
    app.click(1, 1);
    const solve = spyOn(app.solver, 'solve').and.returnValue(NEVER);
    app.dispatch(RollPlaybackActions.skipped(), Page.solveRequested());
    app.wait(600_000);
    expect([app.state.shown.unhappy, solve.calls.count()]).toEqual([[], 1]);
  });

  it('rushes a skipped solve in slices', async () => {
    await app.openDrawn(new Array(24).fill('O'.repeat(24)));
    app.dispatch(Page.solveRequested(), RollPlaybackActions.skipped());
    expect(app.state.game.history.cursor).toBe(501);
    app.wait(10);
    expect([app.state.shown.world.roundies.length, app.state.shown.unhappy, timers()]).toEqual([
      24,
      [],
      0,
    ]);
  });

  it('can skip a solve that is still searching', async () => {
    await app.openDrawn(CHAIN.toReversed(), 0);
    app.dispatch(Page.solveRequested(), RollPlaybackActions.skipped());
    app.wait(WORKER_MS);
    expect(app.status).toContain('at peace');
  });

  it('shows the search’s progress', () => {
    app.dispatch(SolverActions.progressed({ fraction: 0.5 }));
    expect(app.state.solver.progress).toBe(0.5);
  });

  it('reports a failed search, and tries again when asked for a hint', async () => {
    const solve = spyOn(app.solver, 'solve').and.returnValue(
      throwError(() => new Error('No worker.')),
    );
    await app.openDrawn(CHAIN.toReversed());
    expect([app.state.controls.refusal?.message, solve.calls.count()]).toEqual(['No worker.', 1]);
    solve.and.callThrough();
    app.dispatch(Page.hintRequested());
    app.wait(WORKER_MS);
    expect(app.status).toMatch(/^Hint: /);
  });
});
