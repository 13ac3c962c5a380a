// The one way in for a paste or a file, in the app and on the command line.
import { playFlatworld, startFlatworld } from './flatworld/game';
import { readFlatworld } from './flatworld/text/world-text';
import { Size, formatSize, sameSize } from './grid';
import { replay } from './replay';
import { Result, ok, refuse } from './result';
import { SafariMove, playSafari, startSafari } from './safari/game';
import { readSafari } from './safari/text/board-text';
import { Puzzle, SavedGame, parseSavedGame, sizeOfSetup } from './saved-game';
import { checkInputSize } from './text/decode';
import { isJsonObject } from './text/json';

/**
 * Opens a saved game of either puzzle, or else a board of the given puzzle as a new game.
 * Whatever it returns can be replayed, so the caller may replace the current game with it.
 */
export function openText(text: string, puzzle: Puzzle, size?: Size): Result<SavedGame> {
  const read = readGame(text, puzzle, size);
  if (!read.ok) return read;
  const game = read.value;
  const replayed =
    game.puzzle === 'safari'
      ? replay(game, startSafari, playSafari)
      : replay(game, startFlatworld, playFlatworld);
  return replayed.ok ? read : replayed;
}

/** The same without the replay, for a caller that replays the game itself. */
export function readGame(text: string, puzzle: Puzzle, size?: Size): Result<SavedGame> {
  const limited = checkInputSize(text.length);
  if (!limited.ok) return limited;
  if (isJsonObject(text)) return openSavedGame(text.trim(), size);
  return puzzle === 'safari' ? openBoard(text, size) : openWorld(text, size);
}

function openSavedGame(text: string, size?: Size): Result<SavedGame> {
  // Only the command line's reports have these keys, and they leave out the moves.
  if (!text.includes('"format"') && /"(?:conquered|rolls|likelyCauses)"\s*:/.test(text)) {
    return refuse('This is a --json report, not a board. Run the command again without --json.');
  }
  const parsed = parseSavedGame(text);
  if (!parsed.ok) return parsed;
  const game = parsed.value;
  const saved = sizeOfSetup(game.setup);
  if (size && !sameSize(size, saved)) {
    return refuse(
      `This saved game is ${formatSize(saved)}, not ${formatSize(size)}. Leave out the size.`,
    );
  }
  return parsed;
}

function openBoard(text: string, size?: Size): Result<SavedGame> {
  const read = readSafari(text, size);
  if (!read.ok) return read;
  const { board, chosen } = read.value;
  const moves: SafariMove[] = chosen ? [{ type: 'choose', cell: chosen }] : [];
  return ok({ puzzle: 'safari', setup: { board }, moves, cursor: moves.length });
}

function openWorld(text: string, size?: Size): Result<SavedGame> {
  const world = readFlatworld(text, size);
  if (!world.ok) return world;
  const squares = world.value.roundies.map(({ x, z }) => ({ x, z }));
  const setup = { size: world.value.size, squares };
  return ok({ puzzle: 'flatworld', setup, moves: [], cursor: 0 });
}
