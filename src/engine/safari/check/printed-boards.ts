// The boards of an output. The reader finds the first, whose size and shape pick out the others.
import { Size, areaOf } from '../../grid';
import { Result, refuse } from '../../result';
import { heightOfFirst } from '../../text/find-board';
import { Grid, gridOf, readGrid } from '../../text/grid-text';
import { Line } from '../../text/lines';
import { Row, Style, isDecoration, readRow } from '../../text/row';
import { LETTERS } from '../animal';
import { sizeOf } from '../board';
import { BOARD_NOTATION, MARKS, OUTPUT_NOTATION } from '../text/notation';

/** A board, or a broken piece of one, from the line at index `start` to just before `end`. */
export interface Printed {
  readonly rows: readonly string[];
  readonly width: number;
  readonly start: number;
  readonly end: number;
  /** Why it is no board. */
  readonly fault?: string;
}

/** A row, with the index of its line. */
type Placed = Row & { readonly index: number };
/** Rows that stand together. They may hold several boards, and rules that look like rows. */
type Block = readonly Placed[];

const ANIMAL = new RegExp(`[${LETTERS.join('')}]`);
/** Fewer letters on a line of their own are a legend, and no board without its line breaks. */
const SMALLEST_FLAT_BOARD = 9;

/** The boards in order. Whatever is no board is prose, and never in the way. */
export function boardsIn(lines: readonly Line[], size?: Size): Printed[] {
  const rows = lines.map((line, index): Placed | null => {
    const row = readRow(line, OUTPUT_NOTATION);
    return row && { ...row, cells: row.cells.trim(), index };
  });
  const boards: Printed[][] = [];
  /** The board that the reader found for each length of row. A flat one serves for any length. */
  const models = new Map<number, Grid>();
  let flat: Grid | undefined;
  /** The cells of the latest full board. */
  let latest = '';

  /** The rows from one on that are like it, across rules, up to a gap after a board's worth. */
  function blockFrom(first: Placed, known: Size | undefined, anyLength: boolean): Block {
    const { length } = first.cells;
    const area = known ? areaOf(known) : length ** 2;
    const block = [first];
    let [cells, spacing] = [length, 1];
    for (let index = first.index + 1; index < lines.length; index++) {
      const row = rows[index];
      if (row && (anyLength ? isLike(row, first.style) : row.cells.length === length)) {
        const distance = row.line.place - block[block.length - 1].line.place;
        if (cells >= area && (distance > spacing || row.cells.length >= area)) break;
        block.push(row);
        cells += row.cells.length;
        if (!anyLength) spacing = Math.max(spacing, distance);
      } else if (!isDecoration(lines[index])) break;
    }
    return block;
  }

  /** What the reader finds from a row on. Rows of the latest full board are only a piece of a result. */
  function readFirst(first: Placed): Printed[] | null {
    const { length } = first.cells;
    const block = blockFrom(first, size, !!size && length > size.width + 1);
    const own = firstBoardOf(block, size);
    const [untouched] = cellsOf(block.slice(block.indexOf(own[0])))
      .join('')
      .split(MARKS, 1);
    if (own.length === 0 || (models.has(length) && latest.includes(untouched))) return null;
    const grid = readGrid(linesAround(own, block, lines), BOARD_NOTATION, size);
    if (!grid?.ok) return grid && own.length > 1 ? [printed(own, grid)] : null;
    flat = isFlat(grid.value) ? grid.value : undefined;
    if (!flat) models.set(length, grid.value);
    return [printed(own, grid)];
  }

  for (let next = 0; next < lines.length; next++) {
    const row = rows[next];
    const model = flat ?? models.get(row?.cells.length ?? 0);
    // Marks alone may begin a result, but never a first board.
    if (!row || !(flat ? isLike(row, flat.shape.style) : model || hasAnimal(row))) continue;
    const block = blockFrom(row, model ? sizeOf(model.rows) : size, !!flat);
    const found = (model && cutLike(block, model)) ?? readFirst(row) ?? pieceOf(block, model);
    boards.push(found);
    latest = found.findLast(({ rows, fault }) => !fault && isFull(rows))?.rows.join('') ?? latest;
    next = (found.at(-1)?.end ?? block[block.length - 1].index + 1) - 1;
  }
  return boards.flat();
}

/** Whether every cell holds an animal. */
export function isFull(rows: readonly string[]): boolean {
  return !rows.some((row) => BOARD_NOTATION.foreign.test(row));
}

/** Whether most of the animals that a result shows are where they were on the board. */
export function follows(board: readonly string[], result: readonly string[]): boolean {
  const [before, after] = [board.join(''), result.join('')];
  let balance = 0;
  for (let index = 0; index < after.length; index++) {
    if (after[index] === before[index]) balance++;
    else if (LETTERS.includes(after[index])) balance--;
  }
  return before.length === after.length && balance >= 0;
}

/** The fault of a run that begins with its result. */
export function alreadyConquered({ number }: Line): string {
  const advice = 'Print it before the conquest too, or conquer a copy of its rows';
  return `The board that starts on line ${number} is already conquered. ${advice}.`;
}

/** The full rows that a block begins with. Boards with no gap between are a pair, or else square. */
function firstBoardOf(block: Block, size?: Size): Block {
  const rows = withoutRules(block, block.find(hasAnimal)?.style);
  if (rows.length === 0) return [];
  const cells = cellsOf(rows);
  const wanted = size?.height ?? cells[0].length;
  let height = heightOfFirst(rows, wanted);
  if (size && height % wanted === 0) height = wanted;
  else if (!isFull(cells.slice(0, height))) {
    const half = cells.slice(0, Math.ceil(height / 2));
    const isPair =
      height > wanted && isFull(half) && follows(half, cells.slice(half.length, height));
    height = height % wanted === 0 && !isPair ? wanted : half.length;
  }
  const isLegend =
    height === 1 && !size && rows[0].style !== 'grouped' && wanted < SMALLEST_FLAT_BOARD;
  return isLegend || !isFull(cells.slice(0, height)) ? [] : rows.slice(0, height);
}

/** A board's lines, and those that touch it and may be mistyped rows. A square lacks none. */
function linesAround(own: Block, block: Block, lines: readonly Line[]): Line[] {
  const [top, bottom] = [own[0], own[own.length - 1]];
  const reach = own.length === top.cells.length ? 0 : 1;
  return lines
    .slice(Math.max(top.index - reach, 0), bottom.index + 1 + (block.at(-1) === bottom ? reach : 0))
    .filter(({ place }) => place >= top.line.place - 1 && place <= bottom.line.place + 1);
}

/** Cuts a block into boards like the model, if some choice of its rows comes out even. */
function cutLike(block: Block, model: Grid): Printed[] | null {
  const { width, height } = sizeOf(model.rows);
  const { style } = model.shape;
  const cells = cellsOf(block);
  if (isFlat(model)) {
    return cells.join('').length === width * height ? [readLike(block, model)] : null;
  }
  // After a board that was cut short, a whole square is no stack of such boards.
  if (height < width && block.length === width && isFull(cells)) return null;
  const choices = [withoutRules(block, style), block.filter((row) => isLike(row, style)), block];
  const rows = [...choices, ...choices.toReversed().flatMap(withoutFrame)].find(
    ({ length }) => length > 0 && length % height === 0,
  );
  if (!rows) return null;
  return Array.from({ length: rows.length / height }, (_, board) =>
    readLike(rows.slice(board * height, (board + 1) * height), model),
  );
}

/** A block that cannot be cut, unless it is too little to be meant for a board. */
function pieceOf(block: Block, model?: Grid): Printed[] {
  const isMeant =
    model && isFlat(model)
      ? 2 * cellsOf(block).join('').length > areaOf(sizeOf(model.rows))
      : block.filter(hasAnimal).length > 1;
  if (!isMeant) return [];
  return [model ? readLike(block, model) : printed(block, refuse(alreadyConquered(block[0].line)))];
}

/** Has the reader assemble rows in the model's way of writing, and hold them to its size. */
function readLike(block: Block, model: Grid): Printed {
  const size = sizeOf(model.rows);
  const shape = { ...model.shape, notation: OUTPUT_NOTATION };
  const rows = block.map((row) => ({ ...row, style: shape.style }));
  return { ...printed(block, gridOf({ rows, shape }, size, isFlat(model))), width: size.width };
}

function printed(block: Block, grid: Result<Grid>): Printed {
  const rows = grid.ok ? grid.value.rows : cellsOf(block);
  const [start, end] = [block[0].index, block[block.length - 1].index + 1];
  return { rows, width: rows[0].length, start, end, fault: grid.ok ? undefined : grid.message };
}

/** Marks alone are a rule if they are not written like the rows, or no row has that mark. */
function withoutRules(block: Block, style?: Style): Block {
  const used = new Set(cellsOf(block.filter(hasAnimal)).join(''));
  return block.filter((row) => isLike(row, style) && used.has(row.cells[0]));
}

/** A block less a rule below it, one above it, and both. Such a rule looks like a conquered row. */
function withoutFrame(block: Block): Block[] {
  const [top, bottom] = [block.at(0), block.at(-1)].map((row) => Number(!!row && !hasAnimal(row)));
  const end = block.length - bottom;
  return [block.slice(0, end), block.slice(top), block.slice(top, end)];
}

/** Whether a row holds an animal or, failing that, is packed just if the others are. */
function isLike(row: Row, style?: Style): boolean {
  return hasAnimal(row) || (row.style === 'packed') === (style === 'packed');
}

/** Whether a board has lost its line breaks, or is a list on one line. */
function isFlat({ rows, lines }: Grid): boolean {
  return rows.length !== lines.length;
}

function hasAnimal({ cells }: Row): boolean {
  return ANIMAL.test(cells);
}

function cellsOf(block: Block): string[] {
  return block.map(({ cells }) => cells);
}
