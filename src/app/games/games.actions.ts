import { FlatworldHistory, FlatworldSetup } from '@engine/flatworld/game';
import { SafariHistory, SafariSetup } from '@engine/safari/game';
import { Puzzle, SavedGame } from '@engine/saved-game';
import { createActionGroup, props } from '@ngrx/store';
import { Draft } from './draft';
import { Address } from './game-address';
import { KeptGame } from './kept-game';

/** A game to start: from the set-up form, an example or an import. */
export interface NewGame {
  readonly game: SavedGame;
  /** The name of the file that it came from. */
  readonly name?: string;
  /** Shown with the game until it is dismissed. */
  readonly remark?: string;
}

export const NewGameActions = createActionGroup({
  source: 'New Game',
  events: { Requested: props<NewGame>() },
});

export const AddressActions = createActionGroup({
  source: 'Address',
  events: {
    /** The puzzle is null on any other page. `given` is the game that a new address was made for. */
    Changed: props<{ puzzle: Puzzle | null; address: Address; given?: NewGame }>(),
    'Replay Progressed': props<{ fraction: number }>(),
    Opened: props<{ draft: Draft; remark?: string; isDeleted?: boolean }>(),
  },
});

/** A puzzle reports its game after every change. */
export const PlayActions = createActionGroup({
  source: 'Play',
  events: { Reported: props<KeptGame>() },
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
