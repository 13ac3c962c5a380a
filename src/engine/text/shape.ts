// What the rows of a board look like, so that other lines can be compared with them.
import { Line } from './lines';
import { Row, Style } from './row';

export interface Shape {
  readonly width: number;
  readonly style: Style;
  /** A typical row, as it was typed. */
  readonly sample: string;
}

/** What a row is made of apart from its cells and its number. */
const FRAME = /[\s,;|'"[\]]/;

/** The shape of most rows, so that a message blames the odd one, even if it is the first. */
export function commonShape(rows: readonly Row[]): Shape {
  const width = commonest(rows.map(({ cells }) => cells.length));
  const typical = rows.filter(({ cells }) => cells.length === width);
  const style = commonest(typical.map((row) => row.style));
  return { width, style, sample: typical[0].line.typed };
}

/** Whether a line is as long as a row and has its separators in the same places. */
export function linesUp({ typed }: Line, { sample }: Shape): boolean {
  if (typed.length !== sample.length) return false;
  for (let index = 0; index < sample.length; index++) {
    if (typed[index] !== sample[index] && FRAME.test(sample[index])) return false;
  }
  return true;
}

/** The first value wins a tie. */
function commonest<T>(values: readonly T[]): T {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
