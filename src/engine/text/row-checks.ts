// What valid rows must have in common before they count as one board.
import { Refusal, refuse } from '../result';
import { counted, quoted } from '../wording';
import { EMPTY, Notation } from './notation';
import { Row } from './row';
import { refuseCell } from './typos';

/** Row numbers are all there and in order, or else one of them is a typo or a row is lost. */
export function findLabelFault(rows: readonly Row[], notation: Notation): Refusal | undefined {
  const labelled = rows.filter(({ label }) => label !== null);
  if (labelled.length === 0) return undefined;
  const bare = rows.find(({ label }) => label === null);
  if (bare && 2 * labelled.length > rows.length) {
    return refuse(`Line ${bare.line.number} has no row number, but the other rows have.`);
  }
  if (bare) return refuseCell(labelled[0].line, 1, String(labelled[0].label), notation);
  const labels = rows.map(({ label }) => Number(label));
  // Chess diagrams count downwards.
  const step = labels[0] > labels[labels.length - 1] ? -1 : 1;
  const stray = labels.findIndex((label, index) => label !== labels[0] + step * index);
  if (stray < 0) return undefined;
  const order = `row ${labels[stray]} follows row ${labels[stray - 1]}`;
  return refuse(`Line ${rows[stray].line.number}: ${order}. Is a row missing, or one too many?`);
}

/** Every row has the board's width. */
export function findRaggedRow(rows: readonly Row[], width: number): Refusal | undefined {
  const index = rows.findIndex(({ cells }) => cells.length !== width);
  if (index < 0) return undefined;
  const { line, cells } = rows[index];
  const others = `the rows ${index === 0 ? 'below' : 'above'} have ${width}`;
  return refuse(`Line ${line.number} has ${counted(cells.length, 'cell')}, ${others}.`);
}

/** Only some puzzles let a spreadsheet cell stay empty. */
export function findEmptyCell(rows: readonly Row[], notation: Notation): Refusal | undefined {
  const row = notation.allowsEmpty ? undefined : rows.find(({ cells }) => cells.includes(EMPTY));
  return row && refuse(`Line ${row.line.number}, cell ${row.cells.indexOf(EMPTY) + 1} is empty.`);
}

/** A first or last line in a style of its own, such as a legend, may be no row at all. */
export function findOddEdge(rows: readonly Row[]): Refusal | undefined {
  const isOdd = (edge: Row, others: readonly Row[]): boolean =>
    others.length > 1 &&
    others.every(({ style }) => style === others[0].style && style !== edge.style);
  const filled = rows.filter(({ cells }) => /\p{L}|\./u.test(cells));
  const odd = [0, filled.length - 1].find((index) =>
    isOdd(filled[index], filled.toSpliced(index, 1)),
  );
  if (odd === undefined) return undefined;
  const { number, text } = filled[odd].line;
  return refuse(
    `Line ${number}, ${quoted(text)}, may be a row or a title. Write it like the other rows, or remove it.`,
  );
}
