// `gridworlds flatworld`: places, rolls and solves, on a seed's world or the user's own.
import {
  FlatworldHistory,
  FlatworldMove,
  playFlatworld,
  startFlatworld,
} from '@engine/flatworld/game';
import { solve } from '@engine/flatworld/par/par';
import { DEFAULT_WORLD_SIZE, Square, defaultRoundyCount } from '@engine/flatworld/world';
import { Size } from '@engine/grid';
import { record } from '@engine/history';
import { freshSeed } from '@engine/random';
import { replay } from '@engine/replay';
import { SavedFlatworld, seedOf } from '@engine/saved-game';
import { parseRoundyCount } from '@engine/settings';
import { CommandError, orExit, refuseUnused } from './exit';
import { FlatworldReport, describeReport, placingAdvice, toJson } from './flatworld-report';
import { openGame } from './input';
import { print, printJson } from './terminal';

export interface FlatworldOptions {
  readonly seed?: string;
  readonly size?: Size;
  /** Still text, because its limit depends on the size. */
  readonly roundies?: string;
  readonly place?: Square;
  readonly roll?: readonly FlatworldMove[];
  readonly solve?: boolean;
  readonly json?: boolean;
}

export async function runFlatworld(
  file: string | undefined,
  options: FlatworldOptions,
): Promise<void> {
  const game = file === undefined ? deal(options) : await open(file, options);
  const seed = seedOf(game.setup);
  const opened = orExit(replay(game, startFlatworld, playFlatworld));
  const placed = options.place ? place(opened, options.place) : opened;
  if (placed.present.awaitingPlacement && (options.roll || options.solve)) {
    const advice = placingAdvice(placed.present, file === undefined ? seed : null);
    throw new CommandError(`Nobody rolls until you have placed your Roundy. ${advice}`);
  }
  const played = (options.roll ?? []).reduce(roll, placed);
  const report: FlatworldReport = {
    seed,
    isDealt: file === undefined,
    before: placed.present,
    events: played.entries.slice(opened.cursor, played.cursor).map(({ event }) => event),
    after: played.present,
    solution: options.solve ? solve(played.present) : undefined,
  };
  if (options.json) printJson(toJson(report));
  else print(describeReport(report));
}

function deal(options: FlatworldOptions): SavedFlatworld {
  const { seed = freshSeed(), size = DEFAULT_WORLD_SIZE } = options;
  const roundies =
    options.roundies === undefined
      ? defaultRoundyCount(size)
      : orExit(parseRoundyCount(options.roundies, size));
  return { puzzle: 'flatworld', setup: { seed, size, roundies }, moves: [], cursor: 0 };
}

function open(file: string, { seed, roundies, size }: FlatworldOptions): Promise<SavedFlatworld> {
  refuseUnused('--seed', seed, 'the file gives the world');
  refuseUnused('--roundies', roundies, 'the file gives the world');
  return openGame(file, 'flatworld', size);
}

/** In a complete world nobody remains to be placed, so the newcomer is an edit. */
function place(history: FlatworldHistory, square: Square): FlatworldHistory {
  const type = history.present.awaitingPlacement ? 'place' : 'add';
  return orExit(record(history, { type, square }, playFlatworld));
}

function roll(history: FlatworldHistory, move: FlatworldMove, index: number): FlatworldHistory {
  const next = record(history, move, playFlatworld);
  if (!next.ok) throw new CommandError(`Roll ${index + 1}: ${next.message}`);
  return next.value;
}
