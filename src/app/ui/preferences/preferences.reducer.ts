import { createFeature, createReducer, on } from '@ngrx/store';
import { PreferenceActions, Preferences, THEMES } from './preferences.actions';

const initialState: Preferences = { theme: 'system', letterKeys: true };

export const preferencesFeature = createFeature({
  name: 'preferences',
  reducer: createReducer(
    initialState,
    on(PreferenceActions.restored, (_, { preferences }): Preferences => preferences),
    on(PreferenceActions.themeSwitched, (state): Preferences => ({
      ...state,
      theme: THEMES[(THEMES.indexOf(state.theme) + 1) % THEMES.length],
    })),
    on(PreferenceActions.letterKeysToggled, (state): Preferences => ({
      ...state,
      letterKeys: !state.letterKeys,
    })),
  ),
});
