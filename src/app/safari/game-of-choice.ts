import { Choice } from '../../engine/safari/game';
import { SavedGame } from '../../engine/saved-game';

/** A new game on a given board, with one cell chosen. */
export function gameOfChoice({ board, cell }: Choice): SavedGame {
  return { puzzle: 'safari', setup: { board }, moves: [{ type: 'choose', cell }], cursor: 1 };
}
