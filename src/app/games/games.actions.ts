import { FlatworldHistory, FlatworldSetup } from '@engine/flatworld/game';
import { SafariHistory, SafariSetup } from '@engine/safari/game';
import { Puzzle, SavedGame } from '@engine/saved-game';
import { createActionGroup, props } from '@ngrx/store';
import { FoundGame } from './draft';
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

export const SetupActions = createActionGroup({
  source: 'Set-up',
  events: { Submitted: props<NewGame>(), 'Fresh Seed Key Pressed': props<NewGame>() },
});

export const ImportDialogActions = createActionGroup({
  source: 'Import Dialog',
  events: { 'Game Read': props<NewGame>() },
});

export const SafariExampleActions = createActionGroup({
  source: 'Safari Examples',
  events: { Picked: props<NewGame>() },
});

export const ResultActions = createActionGroup({
  source: 'Result',
  events: {
    /** `entry` is the number of moves that stay in effect. */
    'Go Back Pressed': props<{ entry: number }>(),
    'Try Again Pressed': props<{ entry: number }>(),
    'Next Game Pressed': props<NewGame>(),
    'Share Pressed': props<{ game: SavedGame; text: string }>(),
  },
});

export const VerdictActions = createActionGroup({
  source: 'Verdict',
  events: { 'Run Opened': props<NewGame>() },
});

/** Everything that starts a new game. */
export const NEW_GAME_ACTIONS = [
  SetupActions.submitted,
  SetupActions.freshSeedKeyPressed,
  ImportDialogActions.gameRead,
  SafariExampleActions.picked,
  ResultActions.nextGamePressed,
  VerdictActions.runOpened,
] as const;

export const AddressActions = createActionGroup({
  source: 'Address',
  events: {
    /** The puzzle is null on any other page. `given` is the game that a new address was made for. */
    Changed: props<{ puzzle: Puzzle | null; address: Address; given?: NewGame }>(),
    'Replay Progressed': props<{ fraction: number }>(),
    Opened: props<FoundGame>(),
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
