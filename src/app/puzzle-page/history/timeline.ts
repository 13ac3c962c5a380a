/**
 * A moment of a game: after an entry (0 is the start), or at one of its details, from 1.
 * Detail -1 is the instant before the entry takes effect, which looks like the row above it.
 */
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

/** Firefox allows no element to be taller than about 440,000 rows. */
const MOST_ROWS = 400_000;

/**
 * The row on which each entry begins, and lastly the number of rows. A history with too many for
 * a browser lists the details of the current entry only.
 */
export function firstRowsOf({ detailCounts }: Timeline, current: number): number[] {
  const fits = detailCounts.reduce((rows, count) => rows + 1 + count, 0) <= MOST_ROWS;
  const firstRows = [0];
  detailCounts.forEach((count, entry) =>
    firstRows.push(firstRows[entry] + 1 + (fits || entry === current ? count : 0)),
  );
  return firstRows;
}

/** The moment that a row stands for. */
export function momentAtRow(firstRows: readonly number[], row: number): Moment {
  const entry = firstRows.findLastIndex((first) => first <= row);
  return { entry, detail: row - firstRows[entry] };
}
