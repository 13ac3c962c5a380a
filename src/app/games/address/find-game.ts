import { Result, ok, refuse } from '@engine/result';
import { Puzzle, SavedGame, parseSavedGame } from '@engine/saved-game';
import { Draft, FoundGame, isUntouched, sameGame } from '../draft';
import { Address, Query, agreesWith, gameFromQuery } from '../game-address';
import { NewGame } from '../games.actions';
import { freshGameId } from '../kept-game';
import { GameStorage } from '../saving/game-storage';
import { SavedGamesState } from '../saving/saved-games.reducer';
import { readShareFragment } from '../sharing/share-link';

const UNREAD = 'Browser storage could not be read, so no saved game was opened.';

/** The draft of a game that storage does not have. */
function newDraft(game: SavedGame, id = freshGameId()): Draft {
  return { id, game, writer: freshGameId(), edited: !isUntouched(game) };
}

/** The game that came with its address. The open one, asked for again, has nothing new to save. */
export function givenGame({ game, name, remark }: NewGame, query: Query, open?: Draft): FoundGame {
  if (open && open.id === query.game) return { draft: { ...open, edited: false }, remark };
  return { draft: { ...newDraft(game, query.game), name }, remark, isReceived: true };
}

/** Whatever is wrong with an address, it still leads to a game that can be played. */
export function newGame(puzzle: Puzzle, query: Query, reason?: string): FoundGame {
  const { game, problems } = gameFromQuery(puzzle, query);
  if (reason) problems.unshift(`${reason} Here is a new game instead.`);
  // Its address deals it again, so there is nothing to save before a move.
  return { draft: { ...newDraft(game), edited: false }, remark: problems.join(' ') };
}

/** A share link's game comes first, then a saved game, then a new game from the set-up. */
export async function findGame(
  puzzle: Puzzle,
  { query, fragment }: Address,
  storage: GameStorage,
  inThisTab: () => SavedGamesState,
): Promise<FoundGame> {
  const found = fragment
    ? await sharedGame(fragment)
    : query.game && (await savedGame(query.game, storage, inThisTab));
  if (!found) return unsavedGame(puzzle, query);
  // The new game gets an id of its own, so that no move in it meets the game that was not read.
  if (found === 'unread') return { ...newGame(puzzle, query, UNREAD), unread: query };
  if (!found.ok) return newGame(puzzle, query, found.message);
  const { draft } = found.value;
  if (!fragment && !agreesWith(query, draft)) return newGame(puzzle, query);
  if (draft.game.puzzle === puzzle) return found.value;
  return newGame(puzzle, query, 'The game in this address belongs to the other puzzle.');
}

/** The game as another tab has left it, or null if that is no different or cannot be read. */
export async function findNewer(
  { id, game }: Draft,
  storage: GameStorage,
  inThisTab: () => SavedGamesState,
): Promise<FoundGame | null> {
  const found = await savedGame(id, storage, inThisTab);
  if (!found || found === 'unread' || !found.ok) return null;
  return sameGame(found.value.draft.game, game) ? null : found.value;
}

/** A fresh id keeps a link from ever replacing a game that this browser has saved. */
async function sharedGame(fragment: string): Promise<Result<FoundGame>> {
  const game = await readShareFragment(fragment);
  return game.ok ? ok({ draft: newDraft(game.value), isReceived: true }) : game;
}

/** Moves that wait to be saved come first. Then storage, where another tab may have played on. */
async function savedGame(
  id: string,
  storage: GameStorage,
  inThisTab: () => SavedGamesState,
): Promise<Result<FoundGame> | 'unread' | null> {
  const record = await storage.load(id).catch(() => 'unread' as const);
  const { unsaved, open } = inThisTab();
  const held = (typeof record === 'object' ? unsaved : [...unsaved, ...open]).find(
    (draft) => draft.id === id,
  );
  if (held) return ok({ draft: held });
  if (typeof record !== 'object') return record ?? null;

  const { text, name, copy, shelf } = record;
  const game = parseSavedGame(text);
  if (!game.ok) return refuse(`${game.message} It has been left untouched.`);
  return ok({
    draft: { ...newDraft(game.value, id), name, copy, basedOn: text, edited: false },
    isDeleted: shelf === 'deleted',
  });
}

/** A game without a move is not saved: its address deals it again, under the same id. */
function unsavedGame(puzzle: Puzzle, query: Query): FoundGame {
  if (!query.game) return newGame(puzzle, query);
  if (!query.seed && !query.lesson) {
    return newGame(puzzle, query, 'That game is not saved in this browser.');
  }
  const { draft, remark } = newGame(puzzle, query);
  return { draft: { ...draft, id: query.game }, remark };
}
