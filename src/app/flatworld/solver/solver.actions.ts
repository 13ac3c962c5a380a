import { Hint } from '@engine/flatworld/par/hint';
import { SolvedWorld } from '@engine/flatworld/par/solved-world';
import { Square } from '@engine/flatworld/world';
import { createActionGroup, emptyProps, props } from '@ngrx/store';

export const HelpActions = createActionGroup({
  source: 'Help Controls',
  events: {
    'Hint Pressed': emptyProps(),
    'Solve Pressed': emptyProps(),
    /** Between two moves of a Solve, Step forward makes the next one. */
    'Step Pressed': emptyProps(),
    'Stop Pressed': emptyProps(),
  },
});

export const SolverActions = createActionGroup({
  source: 'Solver',
  events: {
    Progressed: props<{ fraction: number }>(),
    'Solution Found': props<{ solved: SolvedWorld }>(),
    /** `marks` are the player's, as the hint leaves them. */
    'Hint Found': props<{ hint: Hint; marks: readonly Square[] }>(),
    'Play To Review Changed': emptyProps(),
    'Losing Move Found': props<{ move: number | null }>(),
    Failed: props<{ message: string }>(),
  },
});
