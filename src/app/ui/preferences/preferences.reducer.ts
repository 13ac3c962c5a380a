import { createFeature, createReducer, on } from '@ngrx/store';
import * as v from 'valibot';
import {
  LessonOptionActions,
  PREFERENCES,
  PreferenceActions,
  Preferences,
  SPEEDS,
  THEMES,
} from './preferences.actions';

type State = Preferences;

const initialState: State = v.parse(PREFERENCES, {});

/** The choice after the current one, going round. */
function next<T>(choices: readonly T[], current: T): T {
  return choices[(choices.indexOf(current) + 1) % choices.length];
}

export const preferencesFeature = createFeature({
  name: 'preferences',
  reducer: createReducer(
    initialState,
    on(PreferenceActions.restored, (_, { preferences }): State => preferences),
    on(PreferenceActions.themeSwitched, (state): State => ({
      ...state,
      theme: next(THEMES, state.theme),
    })),
    on(PreferenceActions.speedSwitched, (state): State => ({
      ...state,
      speed: next(SPEEDS, state.speed),
    })),
    on(PreferenceActions.toggled, (state, { name }): State => ({ ...state, [name]: !state[name] })),
    on(LessonOptionActions.answerSwitched, (state, { hidesAnswer }): State => ({
      ...state,
      hidesAnswer,
    })),
    on(LessonOptionActions.refusalsToggled, (state): State => ({
      ...state,
      skipsRefusals: !state.skipsRefusals,
    })),
  ),
});
