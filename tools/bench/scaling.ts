import { planRoll, worldAfterRoll } from '@engine/flatworld/roll';
import { readFlatworld } from '@engine/flatworld/text/world-text';
import { findUnhappy } from '@engine/flatworld/threats';
import { World, randomWorld } from '@engine/flatworld/world';
import { Size } from '@engine/grid';
import { MAX_ROUNDIES } from '@engine/limits';
import { Result } from '@engine/result';
import { Board, randomBoard } from '@engine/safari/board';
import { conquer } from '@engine/safari/conquest';
import { mapConquests } from '@engine/safari/fast/conquest-map';
import { conquerFast } from '@engine/safari/fast/fast-conquest';
import { readSafari } from '@engine/safari/text/board-text';
import { LARGEST, bestStartOf, completeWorld, square } from './inputs';
import { printComparison, printHeading } from './report';
import { race } from './timing';

/** 316² is a tenth of 1,000², to within 0.2%. */
const TENTH = square(316);
const FEWER_ROUNDIES = MAX_ROUNDIES / 10;

/** The same jobs at two sizes, by name. */
type Jobs = Record<string, () => unknown>;

let seedsUsed = 0;

/** With one seed, the processor would learn every branch of the smaller job by heart. */
const nextSeed = (): string => String(seedsUsed++);

/** How the time grows with the cells, with the Roundies, and with empty space. */
export async function benchScaling(): Promise<void> {
  printHeading('Ten times the cells', '1,000×1,000', '316×316');
  await compare(safariJobs(LARGEST), safariJobs(TENTH), 15);

  printHeading('Ten times the Roundies and the squares', '10,000', '1,000');
  await compare(flatworldJobs(LARGEST, MAX_ROUNDIES), flatworldJobs(TENTH, FEWER_ROUNDIES), 15);

  printHeading('1,000 Roundies on 100 times the area', '1,000×1,000', '100×100');
  const crowded = completeWorld(square(100), FEWER_ROUNDIES);
  const enlarged = { ...crowded, size: LARGEST };
  const scattered = completeWorld(LARGEST, FEWER_ROUNDIES);
  for (const [placing, world] of Object.entries({ 'same squares': enlarged, scattered })) {
    const [measured, baseline] = await race([() => findUnhappy(world), () => findUnhappy(crowded)]);
    printComparison({ work: `unhappy detection, ${placing}`, measured, baseline, target: 2 });
  }
}

async function compare(large: Jobs, small: Jobs, target: number): Promise<void> {
  for (const work of Object.keys(large)) {
    const [measured, baseline] = await race([large[work], small[work]]);
    printComparison({ work, measured, baseline, target });
  }
}

function safariJobs(size: Size): Jobs {
  const { board, cell } = bestStartOf('L', size);
  const text = board.join('\n');
  const read = (): Board => valueOf(readSafari(text)).board;
  if (read().join('\n') !== text) throw new Error('The board does not read back.');
  return {
    generating: () => randomBoard(nextSeed(), size),
    reading: read,
    'conquest, tuned': () => conquerFast(board, cell),
    'conquest, readable': () => conquer(board, cell),
    'conquest map': () => mapConquests(board),
  };
}

function flatworldJobs(size: Size, roundies: number): Jobs {
  const world = completeWorld(size, roundies);
  const text = draw(world);
  const read = (): World => valueOf(readFlatworld(text));
  if (draw(read()) !== text) throw new Error('The world does not read back.');
  const roller = world.roundies[roundies / 2];
  return {
    generating: () => randomWorld(nextSeed(), size, roundies),
    reading: read,
    'unhappy detection': () => findUnhappy(world),
    'a roll': () => worldAfterRoll(world, valueOf(planRoll(world, roller))),
  };
}

function draw({ size, roundies }: World): string {
  const rows = Array.from({ length: size.height }, () => Array<string>(size.width).fill('.'));
  for (const { x, z } of roundies) rows[z - 1][x - 1] = 'O';
  return rows.map((marks) => marks.join('')).join('\n');
}

/** A refusal is quick, and must never be timed as if it were the work. */
function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}
