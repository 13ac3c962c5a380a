import { LARGEST_SEARCHABLE_GROUP, Peace, searchExactly } from './branch-and-bound';
import { Conflicts, splitIntoGroups, weightOf } from './conflicts';
import { coverBound } from './line-cover';
import { searchLocally } from './local-search';
import { Reduction } from './reduction';
import { WorkMeter } from './work-meter';

/** The first round is short, since most groups are easy. Each further one is longer by a factor. */
const FIRST_ROUND_WORK_PER_WEIGHT = 20;
const ROUND_GROWTH = 10;

/** How much longer than the local search the exact search of a round may run. */
const PROOF_FACTOR = 4;

/** The most Roundies of which no two share a line: a maximum independent set. */
export function findLargestPeace(conflicts: Conflicts, meter: WorkMeter): Peace {
  const reduction = new Reduction(conflicts).shrink();
  let weightLeft = weightOf(reduction);
  // Small groups come first, so what they leave of their share passes to the large ones.
  const peaces = splitIntoGroups(reduction).map((group) => {
    const weight = weightOf(group);
    const { kept, optimal } = solveGroup(group, meter, (meter.left * weight) / weightLeft);
    weightLeft -= weight;
    return { kept: kept.map((roundy) => group.origins[roundy]), optimal };
  });
  return {
    kept: reduction.expand(peaces.flatMap(({ kept }) => kept)),
    optimal: peaces.every(({ optimal }) => optimal),
  };
}

/**
 * Alternates the two searches, since nothing tells beforehand which will succeed. The local one is
 * done when it reaches the bound, and otherwise gives the exact one a record that prunes well.
 */
function solveGroup(group: Conflicts, meter: WorkMeter, allowance: number): Peace {
  const reserve = meter.left - allowance;
  const atMost = (work: number): number => Math.min(work, meter.left - reserve);
  const bound = coverBound(group);
  let effort = FIRST_ROUND_WORK_PER_WEIGHT * weightOf(group);
  let best: Peace = { kept: [], optimal: false };
  do {
    const found = searchLocally(group, bound, meter, atMost(effort));
    if (found.length > best.kept.length) best = { kept: found, optimal: found.length === bound };
    if (!best.optimal && group.linesOf.length <= LARGEST_SEARCHABLE_GROUP) {
      best = searchExactly(group, best.kept, meter, atMost(PROOF_FACTOR * effort));
    }
    effort *= ROUND_GROWTH;
  } while (!best.optimal && meter.left > reserve);
  return best;
}
