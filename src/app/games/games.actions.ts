import { Puzzle } from '@engine/saved-game';
import { createActionGroup, props } from '@ngrx/store';
import { Address } from './game-address';

export const AddressActions = createActionGroup({
  source: 'Address',
  events: {
    /** The puzzle is null on any other page. */
    Changed: props<{ puzzle: Puzzle | null; address: Address }>(),
    Refused: props<{ message: string }>(),
    'Replay Progressed': props<{ fraction: number }>(),
  },
});
