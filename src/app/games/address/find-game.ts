import { Result, ok, refuse } from '@engine/result';
import { Puzzle } from '@engine/saved-game';
import { Address, Query, agreesWith, gameFromQuery } from '../game-address';
import { KeptGame, freshGameId } from '../kept-game';
import { GameStorage } from '../saving/game-storage';
import { readShareFragment } from '../sharing/share-link';

/** The game to open, and what was wrong with the address, if anything. */
export interface FoundGame extends KeptGame {
  readonly problems: readonly string[];
}

/** A share link's game comes first, then a saved game, then a new game from the set-up. */
export async function findGame(
  puzzle: Puzzle,
  { query, fragment }: Address,
  storage: GameStorage,
): Promise<FoundGame> {
  const found = fragment ? await sharedGame(fragment) : storedGame(query, storage);
  if (!found) return newGame(puzzle, query);
  return found.ok ? { ...found.value, problems: [] } : newGame(puzzle, query, found.message);
}

/** Whatever is wrong with an address, it still leads to a game that can be played. */
export function newGame(puzzle: Puzzle, query: Query, reason?: string): FoundGame {
  const { game, problems } = gameFromQuery(puzzle, query);
  if (reason) problems.unshift(`${reason} Here is a new game instead.`);
  return { id: freshGameId(), game, problems };
}

async function sharedGame(fragment: string): Promise<Result<KeptGame>> {
  const game = await readShareFragment(fragment);
  // A fresh id keeps a link from ever replacing a game that this browser has saved.
  return game.ok ? ok({ id: freshGameId(), game: game.value }) : game;
}

function storedGame(query: Query, storage: GameStorage): Result<KeptGame> | null {
  if (query.game === undefined) return null;
  const game = storage.load(query.game);
  // An address copied from another browser still gives its seed's board.
  if (!game) return query.seed ? null : refuse('That game is not saved in this browser.');
  if (!game.ok) return refuse(`${game.message} It has been left untouched.`);
  const kept = { id: query.game, game: game.value };
  return agreesWith(query, kept) ? ok(kept) : null;
}
