import { Puzzle } from '../../engine/saved-game';

export const PUZZLE_NAMES: Readonly<Record<Puzzle, string>> = {
  safari: 'Safari',
  flatworld: 'Flatworld',
};
