import { Cell } from '@engine/grid';
import { SafariHistory, SafariSetup } from '@engine/safari/game';
import { createActionGroup, props } from '@ngrx/store';

/** What the board shows, and what a click on it does. */
export type SafariMode = 'result' | 'recursion' | 'map' | 'edit';

export const SafariPageActions = createActionGroup({
  source: 'Safari Page',
  events: {
    'Cell Clicked': props<{ cell: Cell }>(),
    'Random Cell Requested': props<{ seed: string }>(),
    'Mode Toggled': props<{ mode: SafariMode }>(),
    'Brush Picked': props<{ letter: string }>(),
    'History Stepped': props<{ by: number }>(),
    'History Jumped': props<{ entry: number }>(),
  },
});

export const SafariGameActions = createActionGroup({
  source: 'Safari Game',
  events: {
    Dealt: props<{ id: string; setup: SafariSetup }>(),
    Resumed: props<{ id: string; setup: SafariSetup; history: SafariHistory }>(),
  },
});

export const TracerActions = createActionGroup({
  source: 'Tracer',
  events: { Finished: props<{ last: number }>(), Failed: props<{ message: string }>() },
});
