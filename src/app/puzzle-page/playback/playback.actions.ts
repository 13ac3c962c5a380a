import { createActionGroup, emptyProps, props } from '@ngrx/store';

export const PlaybackControlActions = createActionGroup({
  source: 'Playback Controls',
  events: {
    'Play Toggled': emptyProps(),
    Stepped: props<{ by: number }>(),
    Scrubbed: props<{ step: number }>(),
    Skipped: emptyProps(),
    'Speed Chosen': props<{ speed: number }>(),
    'Waiting Toggled': emptyProps(),
  },
});

export const PlaybackClockActions = createActionGroup({
  source: 'Playback Clock',
  events: { Ticked: props<{ run: number; step: number }>() },
});

/** Every action that the playback reducer handles, for the reducers that contain it. */
export const PLAYBACK_ACTIONS = [
  ...Object.values(PlaybackControlActions),
  PlaybackClockActions.ticked,
];
