import { Cell } from '@engine/grid';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import { LessonLink } from '../../games/address/lesson-link';

/** What the board shows, and what a click on it does. */
export type SafariMode = 'result' | 'recursion' | 'map' | 'edit';

export const SafariPageActions = createActionGroup({
  source: 'Safari Page',
  events: {
    'Cell Chosen': props<{ cell: Cell }>(),
    'Cells Painted': props<{ cells: readonly Cell[] }>(),
    'Random Cell Requested': props<{ seed: string }>(),
    'Present Escaped': emptyProps(),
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

export const LessonControlActions = createActionGroup({
  source: 'Lesson Controls',
  events: {
    'Play Toggled': emptyProps(),
    'Step Chosen': props<{ step: number }>(),
    'Present Switched': props<{ presenting: boolean }>(),
  },
});

export const LessonClockActions = createActionGroup({
  source: 'Lesson Clock',
  /** `to` is the next step to show, which may lie past some refusals. */
  events: { Ticked: props<{ run: number; step: number; to: number }>() },
});

export const LessonAddressActions = createActionGroup({
  source: 'Lesson Address',
  events: { Opened: props<LessonLink>() },
});

export const TracerActions = createActionGroup({
  source: 'Tracer',
  events: { Finished: props<{ last: number }>(), Failed: props<{ message: string }>() },
});
