import { Size } from '@engine/grid';
import { createActionGroup, props } from '@ngrx/store';

export const ImportActions = createActionGroup({
  source: 'Import',
  events: { 'Wrong Printout Found': props<{ text: string; size?: Size }>() },
});
