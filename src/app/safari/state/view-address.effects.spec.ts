import { provideEffects } from '@ngrx/effects';
import { AppHarness, useVirtualTime } from '../../testing/app-harness';
import { LessonOptionActions } from '../../ui/preferences/preferences.actions';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { LessonControlActions, SafariPageActions } from './safari.actions';
import {
  selectChosen,
  selectGame,
  selectIsAnswerHidden,
  selectPlayback,
  selectPresenting,
  selectViewQuery,
} from './safari.selectors';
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
    app.dispatch(LessonControlActions.stepChosen({ step: 3 }));
    await settle();
    expect(app.router.url).toMatch(/view=recursion&step=3&cell=1,1$/);
    app.dispatch(SafariPageActions.modeChosen({ mode: 'map' }));
    await settle();
    expect(app.router.url).not.toMatch(/view|step|cell/);
  });

  it('opens on its cell, and leaves the game before it alone', async () => {
    const ring = app.router.url;
    await app.visit('/safari?seed=42&view=recursion&step=5&cell=2,3');
    await settle();
    expect([app.read(selectChosen), app.read(selectPlayback).step]).toEqual([
      { row: 2, column: 3 },
      5,
    ]);
    await app.visit(ring);
    expect(app.read(selectGame).history.cursor).withContext('moves on the ring').toBe(1);
  });

  it('follows another choice. Only a link has the step while that plays', async () => {
    app.dispatch(SafariPageActions.cellChosen({ cell: { row: 2, column: 2 } }));
    app.wait(1_300);
    await settle();
    expect(app.router.url).toMatch(/view=recursion&cell=2,2$/);
    expect(app.read(selectViewQuery)).toEqual({ view: 'recursion', step: '2', cell: '2,2' });
  });

  it('hides the answer without changing the preference, until it is shown', async () => {
    const hidden = () => app.read(selectIsAnswerHidden);
    await app.visit('/safari?lesson=chain&view=recursion&answer=hidden');
    await settle();
    expect([hidden(), app.read(preferencesFeature.selectHidesAnswer)]).toEqual([true, false]);
    app.dispatch(LessonOptionActions.answerSwitched({ hidesAnswer: false }));
    await settle();
    expect([hidden(), app.router.url.includes('answer')]).toEqual([false, false]);
  });

  it('carries the preference, which also switches off after a reload', async () => {
    app.dispatch(LessonOptionActions.answerSwitched({ hidesAnswer: true }));
    await settle();
    const address = app.router.url;
    expect(address).toContain('answer=hidden');
    await app.visit('/');
    await app.visit(address);
    app.dispatch(LessonOptionActions.refusalsToggled());
    expect(app.read(selectIsAnswerHidden)).toBeTrue();
    app.dispatch(LessonOptionActions.answerSwitched({ hidesAnswer: false }));
    expect(app.read(selectIsAnswerHidden)).toBeFalse();
  });

  it('stays in Present from one lesson to the next, until Escape', async () => {
    app.dispatch(LessonControlActions.presentSwitched({ presenting: true }));
    await app.visit('/safari?lesson=chain&view=recursion');
    expect(app.read(selectPresenting)).toBeTrue();
    app.dispatch(SafariPageActions.presentEscaped());
    expect(app.read(selectPresenting)).toBeFalse();
  });

  it('names each bad parameter, and keeps the game’s own cell', async () => {
    for (const cell of ['4,1', '0,1', '1', '1,1,1', 'x,y', '']) {
      await app.visit(`/safari?lesson=chain&view=recursion&step=x&cell=${cell}&answer=no`);
      expect(app.notices).toEqual([jasmine.stringMatching(/“step”.*“cell”.*3×3 board.*“answer”/)]);
      expect(app.read(selectChosen)).toEqual({ row: 2, column: 1 });
    }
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
