import { Direction } from '../../grid';
import { directionBetween, linesThrough } from '../threats';
import { Square, World } from '../world';
import { graphOf } from './graph';
import { maximumIndependentSet } from './independent-set';
import { WorkMeter } from './work-meter';

/** About how long the search of a world that is too hard to prove takes. */
export const PAR_BUDGET_SECONDS = 2;

/** The budget is counted in work and not in time, so that every machine finds the same line. */
const WORK_PER_SECOND = 22_000_000;

/** One roll of a solution. */
export interface AimedRoll extends Square {
  readonly direction: Direction;
}

/** A way to peace. */
export interface Solution {
  readonly survivors: number;
  /** Whether it is proven that no line leaves more survivors. */
  readonly optimal: boolean;
  /** Legal in any order. */
  readonly rolls: readonly AimedRoll[];
}

export interface SolveOptions {
  /** Hears the fraction of the budget that is spent, some tens of times at most. */
  readonly onProgress?: (fraction: number) => void;
  /** In units of work. The default lasts about {@link PAR_BUDGET_SECONDS}. */
  readonly budget?: number;
}

/**
 * Finds par and a line that reaches it. A roll frees only its starting square, so the task is to
 * keep the most squares of which no two share a line, and to roll from all the others. That is a
 * maximum independent set of the graph with a vertex for each Roundy and a clique for each line.
 */
export function solve({ roundies }: World, options: SolveOptions = {}): Solution {
  const { budget = PAR_BUDGET_SECONDS * WORK_PER_SECOND, onProgress } = options;
  const meter = new WorkMeter(budget, onProgress);
  const { vertices, optimal } = maximumIndependentSet(graphOf(roundies.map(linesThrough)), meter);
  const kept = vertices.map((vertex) => roundies[vertex]);
  const rolls = rollsTowards(kept, roundies);
  return { survivors: roundies.length - rolls.length, optimal, rolls };
}

/** Aims every other square at a kept one. Those stay occupied, so each roll stays legal. */
function rollsTowards(kept: readonly Square[], squares: readonly Square[]): AimedRoll[] {
  const keepers = new Map<number, Square>();
  const keep = (square: Square): void => {
    for (const line of linesThrough(square)) keepers.set(line, square);
  };
  kept.forEach(keep);

  const rolls: AimedRoll[] = [];
  for (const square of squares) {
    const target = linesThrough(square)
      .map((line) => keepers.get(line))
      .find((keeper) => keeper !== undefined);
    const direction = target && directionBetween(square, target);
    if (direction) rolls.push({ x: square.x, z: square.z, direction });
    // It is kept already, or a search that was cut short missed that it threatens no kept square.
    else keep(square);
  }
  return rolls;
}
