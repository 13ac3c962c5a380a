import { countRoundies } from '@engine/flatworld/text/narration';
import { defaultRoundyCount } from '@engine/flatworld/world';
import { Size, formatSize } from '@engine/grid';
import { Choice } from '@engine/safari/game';
import { Puzzle, SavedGame, sizeOfSetup } from '@engine/saved-game';
import { quoted } from '@engine/wording';

/** A game with the id under which this browser keeps it. */
export interface KeptGame {
  readonly id: string;
  readonly game: SavedGame;
}

export function freshGameId(): string {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return random.toString(36).slice(-9);
}

/** `seed "42", 8×8, 7 Roundies`. */
export function describeSetup(setup: SavedGame['setup']): string {
  const parts = [
    'seed' in setup ? `seed ${quoted(setup.seed)}` : 'a custom board',
    formatSize(sizeOfSetup(setup)),
  ];
  if ('roundies' in setup) parts.push(countRoundies(setup.roundies));
  if ('squares' in setup) parts.push(countRoundies(setup.squares.length));
  return parts.join(', ');
}

export const PUZZLE_NAMES: Readonly<Record<Puzzle, string>> = {
  safari: 'Safari',
  flatworld: 'Flatworld',
};

/** A new game on a given board, with one cell chosen. */
export function gameOfChoice({ board, cell }: Choice): SavedGame {
  return { puzzle: 'safari', setup: { board }, moves: [{ type: 'choose', cell }], cursor: 1 };
}

/** What a seed needs in order to deal a game. Safari has no use for the Roundies. */
export interface Settings {
  readonly size: Size;
  readonly roundies: number;
}

/** The settings that deal more games like this one. */
export function settingsOf(setup: SavedGame['setup']): Settings {
  const size = sizeOfSetup(setup);
  return { size, roundies: 'roundies' in setup ? setup.roundies : defaultRoundyCount(size) };
}

/** A new game from a seed. */
export function seededGame(puzzle: Puzzle, seed: string, { size, roundies }: Settings): SavedGame {
  return puzzle === 'safari'
    ? { puzzle, setup: { seed, size }, moves: [], cursor: 0 }
    : { puzzle, setup: { seed, size, roundies }, moves: [], cursor: 0 };
}
