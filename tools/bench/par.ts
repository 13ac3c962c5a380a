import { solve } from '@engine/flatworld/par/par';
import { linesThrough } from '@engine/flatworld/threats';
import { World } from '@engine/flatworld/world';
import { formatSize } from '@engine/grid';
import loadHighs from 'highs';
import { completeWorld, square } from './inputs';
import { printComparison, printHeading } from './report';
import { Pace, median, race } from './timing';

const GROUPS = [
  ...[8, 32, 64].map((roundies) => ({ size: square(8), roundies })),
  ...[32, 100, 200, 1_000].map((side) => ({ size: square(side), roundies: side })),
];
const SEEDS = Array.from({ length: 10 }, (_, index) => String(index + 1));

/** Short, because each of seventy worlds is a race of its own. */
const PACE: Pace = { turns: 3, turnMs: 10 };

/** Without a gap of 0, HiGHS would stop short of a proof. */
const HIGHS_OPTIONS = { output_flag: false, mip_rel_gap: 0 };

/** Proven par, against the HiGHS integer-programming solver. */
export async function benchPar(): Promise<void> {
  const highs = await loadHighs();
  printHeading('Par, median of ten seeds', 'engine', 'HiGHS');
  for (const { size, roundies } of GROUPS) {
    const work = `${formatSize(size)} with ${roundies} Roundies`;
    const times: number[][] = [];
    for (const seed of SEEDS) {
      const world = completeWorld(size, roundies, seed);
      const program = integerProgramOf(world);
      const [ours, theirs] = [solve(world), highs.solve(program, HIGHS_OPTIONS)];
      const proven = ours.optimal && theirs.Status === 'Optimal';
      if (!proven || ours.survivors !== Math.round(theirs.ObjectiveValue)) {
        throw new Error(`${work}, seed ${seed}: the two do not prove the same par.`);
      }
      times.push(await race([() => solve(world), () => highs.solve(program, HIGHS_OPTIONS)], PACE));
    }
    const [measured, baseline] = [0, 1].map((side) => median(times.map((pair) => pair[side])));
    printComparison({ work, measured, baseline, target: 0.5, note: 'all proven' });
  }
}

/** The tight model, in LP format: a 0 or 1 for each Roundy, and at most one 1 on each line. */
function integerProgramOf({ roundies }: World): string {
  const names = roundies.map(({ id }) => `r${id}`);
  const lines = new Map<number, string[]>();
  roundies.forEach((roundy, index) => {
    for (const line of linesThrough(roundy)) {
      lines.set(line, [...(lines.get(line) ?? []), names[index]]);
    }
  });
  const limits = [...lines.values()]
    .filter((members) => members.length > 1)
    .map((members) => `${members.join(' + ')} <= 1`);
  const sections = ['Maximize', names.join(' + '), 'Subject To', ...limits, 'Binary', ...names];
  return [...sections, 'End'].join('\n');
}
