import { FlatworldMove } from '@engine/flatworld/game';
import { Square } from '@engine/flatworld/world';
import { Direction } from '@engine/grid';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import { Moment } from '../../puzzle-page/history/timeline';

export const BoardActions = createActionGroup({
  source: 'Flatworld Board',
  events: {
    'Roundy Placed': props<{ square: Square }>(),
    /** With no direction, it rolls at the nearest. */
    'Roundy Rolled': props<{ square: Square; direction?: Direction }>(),
    'Roundy Marked': props<{ square: Square }>(),
    'Roundy Aimed': props<{ square: Square }>(),
    'Aim Dropped': emptyProps(),
    'Squares Edited': props<{ squares: readonly Square[] }>(),
  },
});

export const FlatworldPageActions = createActionGroup({
  source: 'Flatworld Page',
  events: {
    'Editing Switched': props<{ editing: boolean }>(),
    'Clear Pressed': emptyProps(),
    /** The game goes back to its start, to be played out for the user. */
    'Gave Up': emptyProps(),
    'Escape Pressed': emptyProps(),
    'History Stepped': props<{ by: number }>(),
    'History Jumped': props<Moment>(),
  },
});

export const RollClockActions = createActionGroup({
  source: 'Roll Clock',
  events: { Ticked: props<{ run: number; step: number; waitsAtHits: boolean }>() },
});

export const RollPlaybackActions = createActionGroup({
  source: 'Roll Playback',
  events: {
    Paused: emptyProps(),
    Resumed: emptyProps(),
    Stepped: props<{ by: number }>(),
    Skipped: emptyProps(),
  },
});

/** Moves that are made for the user. Skipped ones are not played back. */
export const AutoplayActions = createActionGroup({
  source: 'Autoplay',
  events: {
    'Roundy Placed': props<{ square: Square }>(),
    'Roundy Rolled': props<{ square: Square; direction?: Direction }>(),
    Paused: emptyProps(),
    'Moves Skipped': props<{ moves: readonly FlatworldMove[] }>(),
  },
});
