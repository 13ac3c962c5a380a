import { Solution } from '@engine/flatworld/par/par';
import { Square } from '@engine/flatworld/world';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import { Moment } from '../../puzzle-page/history/timeline';
import { Tool } from './flatworld.state';

export const FlatworldPageActions = createActionGroup({
  source: 'Flatworld Page',
  events: {
    'Roundy Placed': props<{ square: Square }>(),
    'Square Picked': props<{ square: Square }>(),
    'Square Edited': props<{ square: Square }>(),
    'Tool Toggled': props<{ tool: Tool }>(),
    'Next Target Requested': props<{ square: Square }>(),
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
    'Best Line Found': props<{ solution: Solution }>(),
    'Par Found': props<{ solution: Solution }>(),
    Failed: props<{ message: string }>(),
    'Next Roll Due': emptyProps(),
  },
});
