import { createActionGroup, emptyProps, props } from '@ngrx/store';

export const THEMES = ['system', 'light', 'dark'] as const;

export interface Preferences {
  readonly theme: (typeof THEMES)[number];
  /** Shortcuts without Ctrl can be switched off, as speech input sets them off by accident. */
  readonly letterKeys: boolean;
}

export const PreferenceActions = createActionGroup({
  source: 'Preferences',
  events: {
    Restored: props<{ preferences: Preferences }>(),
    'Theme Switched': emptyProps(),
    'Letter Keys Toggled': emptyProps(),
  },
});
