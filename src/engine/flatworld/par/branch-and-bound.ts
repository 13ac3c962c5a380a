import { Conflicts, splitIntoGroups, weightOf } from './conflicts';
import { coverBound } from './line-cover';
import { Reduction } from './reduction';
import { WorkMeter } from './work-meter';

/** Each branching decides a Roundy and opens two calls, so this many fit a worker's stack. */
export const LARGEST_SEARCHABLE_GROUP = 450;

/** A branch copies, reduces, splits and covers its conflicts. This is that cost in units of work. */
const WORK_PER_WEIGHT = 12;

/** The best peaceful set that a search found, and whether it is proven that none is larger. */
export interface Peace {
  readonly kept: readonly number[];
  readonly optimal: boolean;
}

/** Beats a known peaceful set of a connected group or proves it best, if the allowance lasts. */
export function searchExactly(
  group: Conflicts,
  known: readonly number[],
  meter: WorkMeter,
  allowance: number,
): Peace {
  const reserve = meter.left - allowance;
  let optimal = true;

  /** The largest peaceful set of a group, or null if none has more Roundies than `toBeat`. */
  function branch(conflicts: Conflicts, bound: number, toBeat: number): number[] | null {
    const pivot = mostContested(conflicts);
    let best: number[] | null = null;
    for (const decision of ['drop', 'keep'] as const) {
      const record: number = best?.length ?? toBeat;
      if (bound <= record) break;
      if (meter.left <= reserve) {
        optimal = false;
        break;
      }
      meter.spend(WORK_PER_WEIGHT * weightOf(conflicts));
      const reduction = new Reduction(conflicts);
      reduction[decision](pivot);
      best = solveRest(reduction.shrink(), record) ?? best;
    }
    return best;
  }

  /** The same for what a reduction has left, which may have fallen apart into groups. */
  function solveRest(reduction: Reduction, toBeat: number): number[] | null {
    const groups = splitIntoGroups(reduction);
    const bounds = groups.map(coverBound);
    // By how much the bounds may prove too hopeful before the record is out of reach.
    let slack = bounds.reduce((sum, bound) => sum + bound, reduction.gain) - toBeat;
    if (slack <= 0) return null;
    const kept: number[] = [];
    for (const [index, group] of groups.entries()) {
      const found = branch(group, bounds[index], bounds[index] - slack);
      if (!found) return null;
      slack -= bounds[index] - found.length;
      kept.push(...found.map((roundy) => group.origins[roundy]));
    }
    return reduction.expand(kept);
  }

  const kept = branch(group, coverBound(group), known.length) ?? known;
  return { kept, optimal };
}

/** The Roundy with the most rivals: deciding it simplifies the rest most. */
function mostContested({ linesOf, members }: Conflicts): number {
  const rivals = linesOf.map((lines) =>
    lines.reduce((sum, line) => sum + members[line].length - 1, 0),
  );
  return rivals.indexOf(Math.max(...rivals));
}
