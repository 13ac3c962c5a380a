import { Solution } from '@engine/flatworld/par/par';
import { Square } from '@engine/flatworld/world';
import { Direction } from '@engine/grid';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import { Moment } from '../../puzzle-page/history/timeline';

export const FlatworldPageActions = createActionGroup({
  source: 'Flatworld Page',
  events: {
    'Roundy Placed': props<{ square: Square }>(),
    'Square Picked': props<{ square: Square }>(),
    'Roll Released': props<{ square: Square; direction: Direction }>(),
    'Aim Requested': props<{ near: Square }>(),
    Cancelled: emptyProps(),
    'Editing Switched': props<{ editing: boolean }>(),
    'Squares Edited': props<{ squares: readonly Square[] }>(),
    'Safe Squares Toggled': emptyProps(),
    'Hint Requested': emptyProps(),
    'Solve Requested': emptyProps(),
    'History Stepped': props<{ by: number }>(),
    'History Jumped': props<Moment>(),
  },
});

export const RollPlaybackActions = createActionGroup({
  source: 'Roll Playback',
  events: {
    Ticked: props<{ run: number; step: number; waitsAtHits: boolean }>(),
    'Play Toggled': emptyProps(),
    Stepped: props<{ by: number }>(),
    Skipped: emptyProps(),
  },
});

export const SolverActions = createActionGroup({
  source: 'Solver',
  events: {
    Progressed: props<{ fraction: number }>(),
    'Solution Found': props<{ at: number; solution: Solution }>(),
    'Losing Move Found': props<{ move: number | null }>(),
    Failed: props<{ message: string }>(),
    'Next Roll Due': emptyProps(),
  },
});
