import { Conflicts } from './conflicts';

/** Rows and columns, by their place in `linesThrough`. */
const STRAIGHT_FAMILIES = [0, 1];

/**
 * An upper bound on par: a line holds at most one survivor, so no more survive than it takes lines
 * to cover everybody. Rows or columns cover a crowded world best, and mixed lines a sparse one.
 */
export function coverBound(conflicts: Conflicts): number {
  const straight = STRAIGHT_FAMILIES.map((family) => countCover(conflicts, family));
  return Math.min(countCover(conflicts), ...straight);
}

/** Takes every line of the family, if one is given, and covers whoever is left greedily. */
function countCover({ linesOf, members, families }: Conflicts, family?: number): number {
  const covered = linesOf.map(() => false);
  const uncoveredOn = members.map((roundies) => roundies.length);
  let count = 0;

  function cover(line: number): void {
    count++;
    for (const roundy of members[line]) {
      if (covered[roundy]) continue;
      covered[roundy] = true;
      for (const crossing of linesOf[roundy]) uncoveredOn[crossing]--;
    }
  }

  families.forEach((lineFamily, line) => {
    if (lineFamily === family && uncoveredOn[line] > 0) cover(line);
  });
  linesOf.forEach((lines, roundy) => {
    if (!covered[roundy]) cover(lines.reduce((a, b) => (uncoveredOn[b] > uncoveredOn[a] ? b : a)));
  });
  return count;
}
