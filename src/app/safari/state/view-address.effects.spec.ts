import { provideEffects } from '@ngrx/effects';
import { AppHarness, useVirtualTime } from '../../testing/app-harness';
import { RecursionActions, SafariPageActions } from './safari.actions';
import { selectPlayback } from './safari.selectors';
import * as effects from './view-address.effects';

describe('the recursion’s address', () => {
  useVirtualTime();
  let app: AppHarness;

  async function settle() {
    app.wait(200);
    await app.settle();
  }

  beforeEach(async () => {
    app = new AppHarness(undefined, [provideEffects(effects)]);
    await app.visit('/safari?lesson=ring&view=recursion&step=7');
    await settle();
  });

  it('opens paused at its step', () => {
    expect(app.read(selectPlayback)).toEqual(jasmine.objectContaining({ step: 7, playing: false }));
  });

  it('follows the step, and drops it with the view', async () => {
    app.dispatch(RecursionActions.stepChosen({ step: 3 }));
    await settle();
    expect(app.router.url).toMatch(/view=recursion&step=3/);
    app.dispatch(SafariPageActions.modeChosen({ mode: 'map' }));
    await settle();
    expect(app.router.url).not.toMatch(/view|step/);
  });

  it('takes a step that is no number as the first, and one past the end as the last', async () => {
    await app.visit('/safari?lesson=chain&view=recursion&step=x');
    await settle();
    expect(app.read(selectPlayback).step).toBe(0);
    await app.visit('/safari?lesson=chain&view=recursion&step=999');
    await settle();
    expect(app.read(selectPlayback).step).toBe(app.read(selectPlayback).last);
  });
});
