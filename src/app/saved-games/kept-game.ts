import { SavedGame } from '../../engine/saved-game';

/** A game with the id under which this browser keeps it. */
export interface KeptGame {
  readonly id: string;
  readonly game: SavedGame;
}

export function freshGameId(): string {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return random.toString(36).slice(-9);
}
