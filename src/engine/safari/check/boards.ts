// Finds every board in a program's output. Whatever is no board is prose, and never in the way.
import { Size, areaOf, formatSize } from '../../grid';
import { MIN_SIDE } from '../../limits';
import { Refusal, Result, ok, refuse } from '../../result';
import { checkSize } from '../../settings';
import { heightOfFirst } from '../../text/find-board';
import { readGrid, reflow } from '../../text/grid-text';
import { Line } from '../../text/lines';
import { refuseTypo, roleOfOther } from '../../text/roles';
import { Row, isDecoration, readRow } from '../../text/row';
import { counted } from '../../wording';
import { LETTERS } from '../animal';
import { sizeOf } from '../board';
import { BOARD_NOTATION, OUTPUT_NOTATION } from '../text/notation';

/** A board as it was printed, from the line at index `start` to just before that at `end`. */
export interface Printed {
  readonly rows: readonly string[];
  readonly start: number;
  readonly end: number;
}

/** A row, and the index of its line. */
type Placed = Row & { readonly index: number };

const ANIMAL = new RegExp(`[${LETTERS.join('')}]`);
/** A cell that holds no animal is conquered, whatever marks it. */
export const MARKS = new RegExp(`[^${LETTERS.join('')}]`, 'g');
/** With no size given, a lone line with fewer cells is a legend and no flattened board. */
const SMALLEST_FLAT_BOARD = 9;

/** Whether every cell holds an animal. */
export function isFull(rows: readonly string[]): boolean {
  return !rows.some((row) => BOARD_NOTATION.foreign.test(row));
}

/** The boards in order. The first is full, and each marked one has the size of a full one. */
export function boardsIn(lines: readonly Line[], size?: Size): Result<Printed[]> {
  const rows = lines.map((line, index): Placed | null => {
    const row = readRow(line, OUTPUT_NOTATION);
    return row && { ...row, cells: row.cells.trim(), index };
  });
  const full = rows.filter(
    (row): row is Placed => !!row && row.cells.length > 1 && isFull([row.cells]),
  );
  const flatSize = flatSizeOf(full, size);
  const boards: Printed[] = [];
  const heights = new Map(size && [[size.width, size.height]]);
  for (const block of blocksOf(rows, lines, !!flatSize)) {
    const cut = flatSize ? cutFlat(block, flatSize) : cutStack(block, heights, lines, size);
    if (!cut.ok) return cut;
    for (const board of cut.value) boards.push(board);
  }
  return ok(boards);
}

/** The board's size if the text has lost its line breaks: its first row then stands alone. */
function flatSizeOf(full: readonly Row[], size?: Size): Size | undefined {
  const [first, second] = full;
  if (!first || size) return size && first?.cells.length > size.width + 1 ? size : undefined;
  const hasNextRow = second && second.line.place - first.line.place <= 2;
  const grid =
    first.cells.length >= SMALLEST_FLAT_BOARD &&
    !hasNextRow &&
    readGrid([first.line], BOARD_NOTATION);
  return grid && grid.ok ? sizeOf(grid.value.rows) : undefined;
}

/** Rows of one width with nothing but rules between them. Flattened rows may have any width. */
function blocksOf(
  rows: readonly (Placed | null)[],
  lines: readonly Line[],
  isFlat: boolean,
): Placed[][] {
  const blocks: Placed[][] = [[]];
  // A row of marks alone is a rule, unless it is written as the latest full board is.
  let model: Row | undefined;
  const areAlike = (a: Row, b?: Row): boolean => isFlat || a.cells.length === b?.cells.length;
  rows.forEach((row, index) => {
    if (row && !ANIMAL.test(row.cells)) {
      if (!areAlike(row, model) || (row.style === 'packed') !== (model?.style === 'packed')) return;
    }
    const block = blocks[blocks.length - 1];
    if (row && areAlike(row, block[0])) {
      block.push(row);
      if ((isFlat || block.length > 1) && isFull([row.cells])) model = row;
    } else if (row || !isDecoration(lines[index])) blocks.push(row ? [row] : []);
  });
  return blocks.filter(({ length }) => length > 0);
}

/** A flattened board, unless the block is too short to be meant for one. */
function cutFlat(block: readonly Placed[], size: Size): Result<Printed[]> {
  const cells = block.reduce((sum, row) => sum + row.cells.length, 0);
  if (2 * cells <= areaOf(size)) return ok([]);
  const rows = reflow(block, size);
  return rows.ok ? ok([{ ...printed(block), rows: rows.value }]) : rows;
}

/** Cuts a block into boards. `heights` keeps the height of the latest full board of each width. */
function cutStack(
  block: readonly Placed[],
  heights: Map<number, number>,
  lines: readonly Line[],
  size?: Size,
): Result<Printed[]> {
  const width = block[0].cells.length;
  const known = heights.get(width);
  const rows = withoutRules(block, known);
  const opensFull = rows.length > 1 && isFull(rows.slice(0, 2).map(({ cells }) => cells));
  const isForeign = size ? width !== size.width : !known && !opensFull;
  if (isForeign || width < MIN_SIDE || rows.length < MIN_SIDE) return ok([]);

  const fitsKnown = known && rows.length % known === 0;
  const height = fitsKnown || size || !opensFull ? (known ?? width) : guessHeight(rows);
  const isWhole = fitsKnown || (height === width && rows.length % height === 0);
  const fault = !isWhole && findBrokenRow(rows, lines);
  if (fault) return fault;
  const board = `The board that starts on line ${rows[0].line.number} is`;
  const sides = (height: number): string => formatSize({ width, height });
  const stack = Array.from({ length: rows.length / height }, (_, at) =>
    printed(rows.slice(at * height, (at + 1) * height)),
  );
  if (rows.length % height > 0 || (!fitsKnown && !isFull(stack[0].rows))) {
    return refuse(`${board} ${sides(rows.length)}, not ${sides(known ?? width)}.`);
  }
  const limited = checkSize({ width, height });
  if (!limited.ok) return refuse(`${board} ${sides(height)}. ${limited.message}`);
  heights.set(width, height);
  return ok(stack);
}

/** A rule as long as a packed row looks like a conquered one, but is one row too many. */
function withoutRules(block: readonly Placed[], height = 0): readonly Placed[] {
  if (block.length % height === 0) return block;
  const lettered = block.filter(({ cells }) => ANIMAL.test(cells));
  const marks = new Set(lettered.flatMap(({ cells }) => cells.match(MARKS) ?? []));
  const rows = block.filter(({ cells }) => ANIMAL.test(cells) || marks.has(cells[0]));
  const isRule = (row?: Row): boolean => !!row && !ANIMAL.test(row.cells);
  const extra = rows.length % height;
  if (extra === 2 && isRule(rows[0]) && isRule(rows.at(-1))) return rows.slice(1, -1);
  if (extra !== 1) return rows;
  return isRule(rows.at(-1)) ? rows.slice(0, -1) : rows.slice(Number(isRule(rows[0])));
}

/** Up to the first gap. Boards with no gap between them are square, or else a start and a result. */
function guessHeight(rows: readonly Row[]): number {
  const width = rows[0].cells.length;
  const height = heightOfFirst(rows, width);
  if (isFull(rows.slice(0, height).map(({ cells }) => cells))) return height;
  return height % width === 0 ? width : Math.ceil(height / 2);
}

/** A row that touches the block and was left out of it, for a typo or for its length. */
function findBrokenRow(rows: readonly Placed[], lines: readonly Line[]): Refusal | undefined {
  const [{ cells, style, label }] = rows;
  const width = cells.length;
  const numbered = label !== null;
  const shape = { notation: OUTPUT_NOTATION, width, style, numbered, vacant: '' };
  const { start, end } = printed(rows);
  const line = [lines[start - 1], lines[end]].find(
    (line) => line && !isDecoration(line) && roleOfOther(line, shape) === 'mistyped',
  );
  const row = line && readRow(line, OUTPUT_NOTATION);
  if (!row) return line && refuseTypo(line, shape);
  const found = counted(row.cells.length, 'cell');
  return refuse(`Line ${line.number} has ${found}, the rows beside it have ${width}.`);
}

function printed(block: readonly Placed[]): Printed {
  const rows = block.map(({ cells }) => cells);
  return { rows, start: block[0].index, end: block[block.length - 1].index + 1 };
}
