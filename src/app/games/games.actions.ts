import { FlatworldHistory, FlatworldSetup } from '@engine/flatworld/game';
import { SafariHistory, SafariSetup } from '@engine/safari/game';
import { Puzzle, SavedGame } from '@engine/saved-game';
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

export const NewGameActions = createActionGroup({
  source: 'New Game',
  events: { Requested: props<{ game: SavedGame; remark?: string }>() },
});

/** A game without moves is dealt from its set-up; one with moves is resumed from its replay. */
export const SafariGameActions = createActionGroup({
  source: 'Safari Game',
  events: {
    Dealt: props<{ id: string; setup: SafariSetup }>(),
    Resumed: props<{ id: string; setup: SafariSetup; history: SafariHistory }>(),
  },
});

/** The same for Flatworld. */
export const FlatworldGameActions = createActionGroup({
  source: 'Flatworld Game',
  events: {
    Dealt: props<{ id: string; setup: FlatworldSetup }>(),
    Resumed: props<{ id: string; setup: FlatworldSetup; history: FlatworldHistory }>(),
  },
});
