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
  /** Whether the recursion plays without the neighbours that it cannot take. */
  readonly skipsRefusals: boolean;
  /** Whether the recursion keeps its answer back until it ends, so that a class can predict it. */
  readonly hidesAnswer: boolean;
}

/** The preferences that are on or off. */
export type Switch = Exclude<keyof Preferences, 'theme' | 'speed'>;

export const PreferenceActions = createActionGroup({
  source: 'Preferences',
  events: {
    Restored: props<{ preferences: Partial<Preferences> }>(),
    'Theme Switched': emptyProps(),
    'Speed Switched': emptyProps(),
    Toggled: props<{ name: Switch }>(),
  },
});
