// Finds the lines of the first board, and makes sure that nothing around them is a lost row.
import { Size, areaOf } from '../grid';
import { Refusal, Result, ok, refuse } from '../result';
import { formatNumber, quoted } from '../wording';
import { isCaption, isRule } from './decoration';
import { isFiller } from './fillers';
import { Line, MAX_LINES } from './lines';
import { EMPTY, Notation } from './notation';
import { Row, fieldsOf, readRow } from './row';
import { Shape } from './shape';
import { isMostlyCells, refuseTypo, resemblesRow } from './typos';

/** Rows with no prose between them. `start` and `end` are indexes into the lines. */
export interface Run {
  readonly rows: readonly Row[];
  readonly start: number;
  readonly end: number;
}

/** The first run of rows, from the line at index `from`, that can be a board. */
export function findRun(
  lines: readonly Line[],
  from: number,
  notation: Notation,
  size?: Size,
): Result<Run> {
  let rows: Row[] = [];
  let start = from;
  for (let index = from; index <= lines.length; index++) {
    if (index === MAX_LINES) {
      return refuse(`No board ends within the first ${formatNumber(MAX_LINES)} lines.`);
    }
    const line = lines.at(index);
    const row = line && rowOf(line, notation);
    if (row) rows.push(row);
    if (row || (line && (isRule(line.text) || isBlank(line)))) continue;
    if (canBeBoard(rows, size)) return ok({ rows, start, end: index });
    [rows, start] = [[], index + 1];
  }
  return refuseWithoutRows(lines.slice(from), notation);
}

/** Refuses a mistyped row before, within or after the run, and rows that a remark cut off. */
export function checkSurroundings(
  lines: readonly Line[],
  from: number,
  run: Run,
  shape: Shape,
  notation: Notation,
): Result<Run> {
  for (let index = from; index < lines.length; index++) {
    const line = lines[index];
    const row = rowOf(line, notation);
    if (row && index >= run.end && isStranded(row, shape)) {
      const { number, text } = lines[run.end];
      return refuse(`Line ${number} interrupts the board: ${quoted(text)} is no row. Remove it.`);
    }
    if (row || isBlank(line)) continue;
    if (resemblesRow(line, shape, notation)) return refuseTypo(line, shape.style, notation);
    if (index >= run.end && notation.heading.test(line.text)) break;
  }
  return ok(run);
}

function rowOf(line: Line, notation: Notation): Row | null {
  const row = isCaption(line.text) ? null : readRow(line, notation);
  if (!row || row.cells === '') return null;
  return notation.allowsEmpty || row.cells.replaceAll(EMPTY, '') !== '' ? row : null;
}

/** Lone brackets and a Safari sheet's empty rows. Like rules, they neither join a board nor end it. */
function isBlank(line: Line): boolean {
  const { label, words } = fieldsOf(line);
  return label === null && !words.some(Boolean);
}

/** Lines of dashes alone are rules, unless they are just the board that is expected. */
function canBeBoard(rows: readonly Row[], size?: Size): boolean {
  if (rows.some((row) => !isFiller(row))) return true;
  if (!size) return false;
  const fitting = rows.filter(({ cells }) => cells.length === size.width);
  return fitting.length >= size.height || rows.some(({ cells }) => cells.length === areaOf(size));
}

function isStranded(row: Row, { width, style }: Shape): boolean {
  if (!isFiller(row)) return row.cells.length > 1;
  return row.cells.length === width && row.style === style && !row.cells.includes(EMPTY);
}

/** A board with a typo in every row is more likely than no board at all. */
function refuseWithoutRows(lines: readonly Line[], notation: Notation): Refusal {
  const mistyped = lines.find(
    (line) => !isRule(line.text) && isMostlyCells(line, notation) && !readRow(line, notation),
  );
  return mistyped
    ? refuseTypo(mistyped, 'separated', notation)
    : refuse(`No board was found. Write one row to a line, such as "${notation.example}".`);
}
