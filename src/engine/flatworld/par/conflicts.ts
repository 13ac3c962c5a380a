import { linesThrough } from '../threats';
import { Square } from '../world';

/**
 * Who shares which line, with Roundies and lines both numbered from 0. Listing lines and not pairs
 * keeps it linear in size: a full row of 1,000 is one list, not half a million edges.
 */
export interface Conflicts {
  /** For each Roundy, the lines that it shares with another. */
  readonly linesOf: readonly (readonly number[])[];
  /** For each line, the Roundies on it. */
  readonly members: readonly (readonly number[])[];
  /** For each line, its place in `linesThrough`. Parallel lines are of one family. */
  readonly families: readonly number[];
}

/** The conflicts among squares, which are numbered as they are listed. */
export function conflictsOf(squares: readonly Square[]): Conflicts {
  const numbers = new Map<number, number>();
  const members: number[][] = [];
  const families: number[] = [];
  const linesOf = squares.map((square, roundy) =>
    linesThrough(square).map((key, family) => {
      const line = numbers.get(key) ?? members.length;
      if (line === members.length) {
        numbers.set(key, line);
        members.push([]);
        families.push(family);
      }
      members[line].push(roundy);
      return line;
    }),
  );
  const isShared = (line: number): boolean => members[line].length > 1;
  return { linesOf: linesOf.map((lines) => lines.filter(isShared)), members, families };
}

/** A connected group of Roundies, numbered afresh. */
export interface Group extends Conflicts {
  /** The number that each of its Roundies has in the whole. */
  readonly origins: readonly number[];
}

/** The groups that have no line in common, smallest first. Each can be solved alone. */
export function splitIntoGroups(whole: Conflicts): Group[] {
  const seen = new Array<boolean>(whole.linesOf.length).fill(false);
  const lineNumbers = new Array<number>(whole.members.length).fill(-1);

  function groupAround(first: number): Group {
    const origins = [first];
    const members: number[][] = [];
    const families: number[] = [];
    const linesOf: number[][] = [];
    seen[first] = true;
    // Breadth first: the list of origins grows while it is read.
    for (const origin of origins) {
      const lines: number[] = [];
      for (const line of whole.linesOf[origin]) {
        if (lineNumbers[line] < 0) {
          lineNumbers[line] = members.length;
          members.push([]);
          families.push(whole.families[line]);
          for (const rival of whole.members[line]) {
            if (!seen[rival]) origins.push(rival);
            seen[rival] = true;
          }
        }
        members[lineNumbers[line]].push(linesOf.length);
        lines.push(lineNumbers[line]);
      }
      linesOf.push(lines);
    }
    return { origins, linesOf, members, families };
  }

  const groups: Group[] = [];
  whole.linesOf.forEach((lines, roundy) => {
    if (lines.length > 0 && !seen[roundy]) groups.push(groupAround(roundy));
  });
  return groups.sort((a, b) => a.origins.length - b.origins.length);
}

/** How often a Roundy stands on a shared line, which is what one pass over the conflicts costs. */
export function weightOf({ linesOf }: Conflicts): number {
  return linesOf.reduce((sum, lines) => sum + lines.length, 0);
}
