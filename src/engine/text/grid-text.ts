// The one reader of grids, for both puzzles. It reads what is certain and refuses what is not.
import { Size, areaOf, formatSize, sameSize } from '../grid';
import { Refusal, Result, ok, refuse } from '../result';
import { checkSize } from '../settings';
import { isFiller, settleFillers, vacantMarksIn } from './fillers';
import { Run, checkSurroundings, findRun } from './find-board';
import { firstOfStack, reflow } from './layout';
import { Line } from './lines';
import { emptyMeansVacant, trimMargins } from './margins';
import { EMPTY, Notation } from './notation';
import { Row } from './row';
import { findEmptyCell, findLabelFault, findOddEdge, findRaggedRow } from './row-checks';
import { commonShape } from './shape';

/** A rectangle of marks, within the limits. */
export interface Grid {
  readonly rows: readonly string[];
  /** Whether the text had lost its line breaks. */
  readonly flattened: boolean;
  /** The index of the first line after the grid. */
  readonly end: number;
}

/** What the caller knows beforehand. */
export interface Expectation {
  readonly size?: Size;
  /** The index of the line at which to start looking. */
  readonly from?: number;
  /** Line breaks mean nothing, because an earlier grid of the same text had lost them. */
  readonly flattened?: boolean;
}

/** Reads the first grid in the lines. */
export function readGrid(
  lines: readonly Line[],
  notation: Notation,
  expected: Expectation,
): Result<Grid> {
  const { size, from = 0 } = expected;
  const run = findRun(lines, from, notation, size);
  if (!run.ok) return run;
  const rows = rowsOfRun(lines, run.value, notation, expected);
  if (!rows.ok) return rows;
  const fault = findLabelFault(rows.value, notation) ?? findEmptyCell(rows.value, notation);
  if (fault) return fault;

  const flattened = isFlattened(rows.value, expected);
  const cells = flattened ? reflow(rows.value, size) : rectangleOf(rows.value, notation, size);
  if (!cells.ok) return cells;
  const found = { width: cells.value[0].length, height: cells.value.length };
  const misfit = findMisfit(rows.value[0].line, found, size);
  return misfit ?? ok({ rows: cells.value, flattened, end: run.value.end });
}

/** The rows that belong to the board, once it is clear that no line around them does. */
function rowsOfRun(
  lines: readonly Line[],
  run: Run,
  notation: Notation,
  { size, from = 0, flattened }: Expectation,
): Result<readonly Row[]> {
  const rows = trimMargins(run.rows, notation, size);
  const solid = rows.filter((row) => !isFiller(row));
  const telling = solid.length > 0 ? solid : rows;
  const shape = commonShape(telling);
  const checked = checkSurroundings(lines, from, run, shape, notation);
  if (!checked.ok) return checked;
  // A row that lost its line breaks can fall apart into single dashes.
  if (flattened) return ok(rows.filter((row) => !isFiller(row) || row.style === shape.style));
  const vacantInUse = vacantMarksIn(telling, notation);
  const title = run.start > from ? lines[run.start - 1] : undefined;
  return settleFillers(rows, { ...shape, vacantInUse, title }, size);
}

/** One line, or lines that were wrapped wherever the page ended and add up to the size. */
function isFlattened(rows: readonly Row[], { size, flattened }: Expectation): boolean {
  if (flattened || rows.length === 1) return true;
  const lengths = rows.map(({ cells }) => cells.length);
  const total = lengths.reduce((sum, length) => sum + length);
  return (
    size !== undefined &&
    total === areaOf(size) &&
    lengths[0] > size.width + 1 &&
    new Set(lengths).size > 1
  );
}

function rectangleOf(stack: readonly Row[], notation: Notation, size?: Size): Result<string[]> {
  const fault = findRaggedRow(stack, commonShape(stack).width) ?? findOddEdge(stack);
  if (fault) return fault;
  const rows = firstOfStack(stack, size);
  if (!rows.ok) return rows;
  const doubt = size ? undefined : findHiddenVacancy(rows.value, notation);
  return doubt ?? ok(rows.value.map(({ cells }) => cells));
}

/** Without a mark for vacant cells, a stray comma adds a column and spaces hide several. */
function findHiddenVacancy(rows: readonly Row[], notation: Notation): Refusal | undefined {
  if (!emptyMeansVacant(rows, notation)) return undefined;
  const [{ line, cells }] = rows;
  if (cells.length === rows.length + 1 && rows.every((row) => row.cells.endsWith(EMPTY))) {
    return refuse(`Line ${line.number}: the empty last column may be a margin. Give the size.`);
  }
  const outline = (row: Row): string => row.line.typed.trimEnd().replace(/\S/g, '#');
  const isSpaced = (row: Row): boolean => /^[\p{L} ]+$/u.test(row.line.typed);
  const askew = rows.every(isSpaced) && rows.find((row) => outline(row) !== outline(rows[0]));
  if (!askew) return undefined;
  const advice = `Write ${notation.vacant[0]} for each free square`;
  return refuse(`Line ${askew.line.number}: spaces cannot stand for squares. ${advice}.`);
}

function findMisfit({ number }: Line, found: Size, expected?: Size): Refusal | undefined {
  const board = `The board that starts on line ${number} is ${formatSize(found)}`;
  if (expected && !sameSize(found, expected)) {
    return refuse(`${board}, not ${formatSize(expected)}.`);
  }
  const limited = checkSize(found);
  return limited.ok ? undefined : refuse(`${board}. ${limited.message}`);
}
