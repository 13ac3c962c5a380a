import { createActionGroup, emptyProps, props } from '@ngrx/store';

export const THEMES = ['system', 'light', 'dark'] as const;
export const SPEEDS = [0.5, 1, 2, 4, 16];

export interface Preferences {
  readonly theme: (typeof THEMES)[number];
  /** Shortcuts without Ctrl can be switched off, as speech input sets them off by accident. */
  readonly letterKeys: boolean;
  /** How fast a playback runs; 1 is normal. */
  readonly speed: number;
  /** Whether a roll stops at each hit until the user resumes it. */
  readonly waitsAtHits: boolean;
}

export const PreferenceActions = createActionGroup({
  source: 'Preferences',
  events: {
    Restored: props<{ preferences: Partial<Preferences> }>(),
    'Theme Switched': emptyProps(),
    'Letter Keys Toggled': emptyProps(),
    'Speed Switched': emptyProps(),
    'Waiting Toggled': emptyProps(),
  },
});
