import { TestBed } from '@angular/core/testing';
import { provideEffects } from '@ngrx/effects';
import { Store, provideState, provideStore } from '@ngrx/store';
import { memoryStorage } from '../../testing/memory-storage';
import { BROWSER_STORAGE } from './browser-storage';
import {
  FlatworldOptionActions,
  LessonOptionActions,
  PlaybackControlActions,
  ShortcutsDialogActions,
  TopBarActions,
} from './preferences.actions';
import * as effects from './preferences.effects';
import { preferencesFeature } from './preferences.reducer';

describe('preferences', () => {
  function load(storage: () => Storage) {
    TestBed.resetTestingModule().configureTestingModule({
      providers: [
        provideStore(),
        provideState(preferencesFeature),
        provideEffects(effects),
        { provide: BROWSER_STORAGE, useValue: storage },
      ],
    });
    const store = TestBed.inject(Store);
    return { store, preferences: store.selectSignal(preferencesFeature.selectPreferencesState) };
  }

  it('survive a reload', () => {
    const storage = memoryStorage();
    const { store } = load(() => storage);
    store.dispatch(TopBarActions.themeSwitched());
    store.dispatch(PlaybackControlActions.speedSwitched());
    store.dispatch(ShortcutsDialogActions.letterKeysToggled());
    store.dispatch(FlatworldOptionActions.toggled({ name: 'waitsAtHits' }));
    store.dispatch(LessonOptionActions.answerSwitched({ hidesAnswer: true }));
    expect(load(() => storage).preferences()).toEqual({
      theme: 'light',
      letterKeys: false,
      speed: 2,
      waitsAtHits: true,
      choosesDirection: false,
      hasSeenRules: false,
      skipsRefusals: false,
      hidesAnswer: true,
    });
  });

  it('take their defaults for what a record lacks or has wrong', () => {
    const storage = memoryStorage();
    storage.setItem('gridworlds.preferences', '{"theme":"dark","letterKeys":"yes"}');
    expect(load(() => storage).preferences()).toEqual(
      jasmine.objectContaining({ theme: 'dark', speed: 1, letterKeys: true }),
    );
  });

  it('still change where storage is blocked', () => {
    const { store, preferences } = load(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    store.dispatch(PlaybackControlActions.speedSwitched());
    expect(preferences().speed).toBe(2);
  });
});
