import { Bench, Fn } from 'tinybench';

/** How long a race is: each side gets this many turns, of at least this many milliseconds. */
export interface Pace {
  readonly turns: number;
  readonly turnMs: number;
}

const USUAL_PACE: Pace = { turns: 9, turnMs: 60 };

/**
 * The median milliseconds of each side, in order. The sides take turns, so that a busy moment on
 * the machine slows them all. An extra first turn warms them up and is not counted.
 */
export async function race(
  sides: readonly Fn[],
  { turns, turnMs } = USUAL_PACE,
): Promise<number[]> {
  const samples = sides.map((): number[] => []);
  for (let turn = 0; turn <= turns; turn++) {
    const bench = new Bench({ time: turnMs, iterations: 1, warmup: false, throws: true });
    sides.forEach((side, index) => bench.add(String(index), side, { async: isAsync(side) }));
    (await bench.run()).forEach(({ result }, index) => {
      if (turn > 0 && result.state === 'completed') samples[index].push(result.latency.p50);
    });
  }
  return samples.map(median);
}

/** The middle value, or the mean of the middle two. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Left to itself, tinybench would find this out by making an extra call. */
function isAsync(side: Fn): boolean {
  return side.constructor.name === 'AsyncFunction';
}
