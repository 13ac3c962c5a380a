import { FlatworldMove } from '@engine/flatworld/game';
import { MAX_MOVES } from '@engine/limits';
import { SafariMove } from '@engine/safari/game';
import { printSavedGame } from '@engine/saved-game';
import { execFileSync } from 'node:child_process';
import { SEED, square } from './inputs';
import { printComparison, printHeading } from './report';
import { Pace, race } from './timing';

const COMMAND = 'dist/cli/gridworlds.cjs';

/** One process a turn. */
const PACE: Pace = { turns: 5, turnMs: 0 };

/** Whole processes of the packaged command, start-up included. */
export async function benchCommands(): Promise<void> {
  const startUp = command(['--version']);
  const cases = [
    ['20,000 Safari moves, against 2,000', choices(MAX_MOVES), choices(MAX_MOVES / 10), 10],
    ['20,000 edits of a world, against 2,000', edits(MAX_MOVES), edits(MAX_MOVES / 10), 10],
    [
      'safari --size 1000, against start-up',
      command(['safari', '--size', '1000', '--seed', SEED]),
      startUp,
      3,
    ],
  ] as const;
  printHeading('Commands', 'command', 'against');
  for (const [work, ours, other, target] of cases) {
    const [measured, baseline] = await race([ours, other], PACE);
    printComparison({ work, measured, baseline, target });
  }
}

/** A run of the command. It throws on a refusal, which must never be timed as if it were the work. */
function command(args: readonly string[], input?: string): () => unknown {
  return () => execFileSync(process.execPath, [COMMAND, ...args], { input, maxBuffer: Infinity });
}

function choices(count: number): () => unknown {
  const moves = new Array<SafariMove>(count).fill({ type: 'choose', cell: { row: 1, column: 1 } });
  const setup = { seed: SEED, size: square(10) };
  return command(
    ['safari', '-'],
    printSavedGame({ puzzle: 'safari', setup, moves, cursor: count }),
  );
}

function edits(count: number): () => unknown {
  const squares = [1, 2].map((x) => ({ x, z: 1 }));
  const moves = Array.from({ length: count }, (_, index): FlatworldMove => ({
    type: index % 2 ? 'remove' : 'add',
    square: { x: 3, z: 3 },
  }));
  const setup = { size: square(8), squares };
  const game = printSavedGame({ puzzle: 'flatworld', setup, moves, cursor: count });
  return command(['flatworld', '-', '--json'], game);
}
