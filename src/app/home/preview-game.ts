import { FlatworldHistory, isEdit, playFlatworld, startFlatworld } from '@engine/flatworld/game';
import { solve } from '@engine/flatworld/par/par';
import { countRoundies } from '@engine/flatworld/text/narration';
import { findUnhappy } from '@engine/flatworld/threats';
import { World } from '@engine/flatworld/world';
import { positionAt } from '@engine/history';
import { replay } from '@engine/replay';
import { conquerFast } from '@engine/safari/fast/fast-conquest';
import { playSafari, startSafari } from '@engine/safari/game';
import { SavedFlatworld, SavedSafari, parseSavedGame } from '@engine/saved-game';
import { counted, formatNumber } from '@engine/wording';
import { COLOURS } from '../flatworld/board/roundy-pictures';
import { worldPicture } from '../flatworld/board/world-picture';
import { toBitmap } from '../grid/bitmap';
import { paintBoard } from '../safari/board/paintings';

export interface PreviewRequest {
  /** The game file. */
  readonly text: string;
  readonly goal?: number;
}

/** A game at a glance. */
export interface Preview {
  readonly picture?: Blob;
  readonly standing?: string;
}

/** On a wider world, a thumbnail's dot stands for a block of squares. */
const DOTS_A_SIDE = 28;

/** About a tenth of a second, since every row waits for those above it. */
const SEARCH_BUDGET = 2_000_000;

/** Replays a game to draw it and to say where it stands. */
export function previewGame({ text, goal }: PreviewRequest): Preview {
  const game = parseSavedGame(text);
  if (!game.ok) return {};
  return game.value.puzzle === 'safari'
    ? previewSafari(game.value)
    : previewFlatworld(game.value, goal);
}

function previewSafari(game: SavedSafari): Preview {
  const history = replay(game, startSafari, playSafari);
  if (!history.ok) return { standing: history.message };
  const { board, chosen } = history.value.present;
  const conquest = chosen && conquerFast(board, chosen);
  return {
    picture: toBitmap(paintBoard(board, conquest)),
    standing: conquest ? counted(conquest.count, 'cell') : 'no cell chosen',
  };
}

function previewFlatworld(game: SavedFlatworld, goal?: number): Preview {
  const history = replay(game, startFlatworld, playFlatworld);
  if (!history.ok) return { standing: history.message };
  const world = history.value.present;
  const picture = thumbnailOf(world);
  const [alive, unhappy] = [world.roundies.length, findUnhappy(world).length];
  if (world.awaitingPlacement) return { picture, standing: 'your Roundy to place' };
  if (unhappy > 0)
    return { picture, standing: `${countRoundies(alive)}, ${formatNumber(unhappy)} unhappy` };
  const most = goal ?? provenGoal(game, history.value);
  const score = most ? `of ${formatNumber(most)}` : 'left';
  return { picture, standing: `at peace, ${formatNumber(alive)} ${score}` };
}

/** The target or par of a game that was saved without it, if a short search can prove it. */
function provenGoal({ moves, cursor }: SavedFlatworld, history: FlatworldHistory): number | null {
  const edits = moves.slice(0, cursor).findLastIndex(isEdit) + 1;
  const world = positionAt(history, edits, playFlatworld);
  const { survivors, optimal } = solve(world, { budget: SEARCH_BUDGET });
  return optimal ? survivors : null;
}

function thumbnailOf(world: World): Blob {
  const block = Math.ceil(Math.max(world.size.width, world.size.height) / DOTS_A_SIDE);
  if (block === 1) return new Blob([worldPicture(world)], { type: 'image/svg+xml' });
  const dot = (length: number): number => Math.ceil(length / block);
  const size = { width: dot(world.size.width), height: dot(world.size.height) };
  const shades = new Uint8Array(size.width * size.height);
  for (const { x, z } of world.roundies) shades[(dot(z) - 1) * size.width + dot(x) - 1] = 1;
  return toBitmap({ size, shades, palette: [COLOURS.lightSquare, COLOURS.happyDot] });
}
