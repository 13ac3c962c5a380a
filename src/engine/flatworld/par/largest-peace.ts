import { LARGEST_SEARCHABLE_GROUP, Peace, searchExactly } from './branch-and-bound';
import { Conflicts, splitIntoGroups, weightOf } from './conflicts';
import { coverBound } from './line-cover';
import { searchLocally } from './local-search';
import { Reduction } from './reduction';
import { WorkMeter } from './work-meter';

/** The first local search only has to give the exact one a good record to beat. */
const WARM_UP_WORK_PER_WEIGHT = 50;

/** The part of a group's allowance that may go on a proof. The rest improves an unproven answer. */
const PROOF_SHARE = 0.7;

/** The most Roundies of which no two share a line: a maximum independent set. */
export function findLargestPeace(conflicts: Conflicts, meter: WorkMeter): Peace {
  const reduction = new Reduction(conflicts, meter).shrink();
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

/** Tries the cheap way first: a set that is as large as the bound needs no other proof. */
function solveGroup(group: Conflicts, meter: WorkMeter, allowance: number): Peace {
  const reserve = meter.left - allowance;
  const bound = coverBound(group);
  const warmUp = Math.min(allowance, WARM_UP_WORK_PER_WEIGHT * weightOf(group));
  let best: readonly number[] = searchLocally(group, bound, meter, warmUp);
  if (best.length === bound) return { kept: best, optimal: true };

  if (group.linesOf.length <= LARGEST_SEARCHABLE_GROUP) {
    const exact = searchExactly(group, best, meter, PROOF_SHARE * (meter.left - reserve));
    if (exact.optimal) return exact;
    best = exact.kept;
  }

  const annealed = searchLocally(group, bound, meter, meter.left - reserve);
  if (annealed.length > best.length) best = annealed;
  return { kept: best, optimal: best.length === bound };
}
