import { Cell } from '@engine/grid';
import { createActionGroup, emptyProps, props } from '@ngrx/store';

/** What the board shows, and what a click on it does. */
export type SafariMode = 'result' | 'recursion' | 'map' | 'edit';

export const SafariPageActions = createActionGroup({
  source: 'Safari Page',
  events: {
    'Cell Chosen': props<{ cell: Cell }>(),
    'Cells Painted': props<{ cells: readonly Cell[] }>(),
    'Random Cell Requested': props<{ seed: string }>(),
    'Mode Chosen': props<{ mode: SafariMode }>(),
    'History Stepped': props<{ by: number }>(),
    'History Jumped': props<{ entry: number }>(),
  },
});

export const SafariControlActions = createActionGroup({
  source: 'Safari Controls',
  events: {
    'Best Start Chosen': props<{ cell: Cell }>(),
    'Brush Picked': props<{ letter: string }>(),
  },
});

export const RecursionActions = createActionGroup({
  source: 'Recursion Playback',
  events: {
    /** `to` is the next step to show, which may lie past some refusals. */
    Ticked: props<{ run: number; step: number; to: number }>(),
    'Link Opened': props<{ step: number }>(),
    'Presenting Switched': props<{ presenting: boolean }>(),
    'Play Toggled': emptyProps(),
    'Step Chosen': props<{ step: number }>(),
  },
});

export const TracerActions = createActionGroup({
  source: 'Tracer',
  events: { Finished: props<{ last: number }>(), Failed: props<{ message: string }>() },
});
