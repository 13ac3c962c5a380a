import { FlatworldHistory, FlatworldSetup } from '@engine/flatworld/game';
import { Solution } from '@engine/flatworld/par/par';
import { Square } from '@engine/flatworld/world';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import { Moment } from '../../puzzle-page/history/timeline';

/** What a click on the board does. */
export type Tool = 'play' | 'aim' | 'edit';

/** Par is worked out for the world before the first roll, and the best line for the present one. */
export type Subject = 'opening' | 'present';

export const FlatworldPageActions = createActionGroup({
  source: 'Flatworld Page',
  events: {
    'Square Clicked': props<{ square: Square }>(),
    'Tool Toggled': props<{ tool: Tool }>(),
    'Next Target Requested': props<{ square: Square }>(),
    'Safe Squares Toggled': emptyProps(),
    'Hint Requested': emptyProps(),
    'Solve Requested': emptyProps(),
    'History Stepped': props<{ by: number }>(),
    'History Jumped': props<Moment>(),
  },
});

export const FlatworldGameActions = createActionGroup({
  source: 'Flatworld Game',
  events: {
    Dealt: props<{ id: string; setup: FlatworldSetup }>(),
    Resumed: props<{ id: string; setup: FlatworldSetup; history: FlatworldHistory }>(),
  },
});

export const SolverActions = createActionGroup({
  source: 'Solver',
  events: {
    Progressed: props<{ fraction: number }>(),
    Finished: props<{ subject: Subject; solution: Solution }>(),
    Failed: props<{ message: string }>(),
  },
});
