/** A moment of a game: after an entry (0 is the start), or at one of its details, from 1. */
export interface Moment {
  readonly entry: number;
  readonly detail: number;
}

/** A history as the panel sees it. Rows are put into words only as they scroll into view. */
export interface Timeline {
  /** How many details each entry has, the start included. */
  readonly detailCounts: readonly number[];
  describe(moment: Moment): string;
}

/** The row on which each entry begins, and lastly the number of rows. */
export function firstRowsOf({ detailCounts }: Timeline): number[] {
  const firstRows = [0];
  detailCounts.forEach((count, entry) => firstRows.push(firstRows[entry] + 1 + count));
  return firstRows;
}

export function momentAtRow(firstRows: readonly number[], row: number): Moment {
  const entry = firstRows.findLastIndex((first) => first <= row);
  return { entry, detail: row - firstRows[entry] };
}
