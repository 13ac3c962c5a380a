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

/** Rows that stand together, each with the index of its line. */
type Block = readonly (Row & { readonly index: number })[];

const ANIMAL = new RegExp(`[${LETTERS.join('')}]`);
/** Fewer letters on a line of their own are a legend, and no board without its line breaks. */
const SMALLEST_FLAT_BOARD = 9;

/** The boards in order. Whatever is no board is prose, and never in the way. */
export function boardsIn(lines: readonly Line[], size?: Size): Printed[] {
  const rows = lines.map((line) => readRow(line, OUTPUT_NOTATION));
  const boards: Printed[][] = [];
  /** What the reader found last for each length of row. A flat board serves for any length. */
  const models = new Map<number, Grid>();
  let flat: Grid | undefined;
  /** The cells of the latest full board. */
  let latest = '';

  /** The rows of one length from an index on, across rules, up to a gap after a board's worth. */
  function blockAt(start: number, known?: Size, isFlat = false): Block {
    const block: Block[number][] = [];
    const step = (at: number, next: Row): number =>
      (block[at + 1] ?? next).line.place - block[at].line.place;
    for (let index = start, cells = 0; index < lines.length; index++) {
      const row = rows[index];
      const length = row?.cells.trim().length ?? 0;
      if (
        row &&
        (isFlat ? isLike(row, flat?.shape.style) : length === (block[0]?.cells.length ?? length))
      ) {
        const area = known ? areaOf(known) : length ** 2;
        if (
          cells >= area &&
          (length >= area || step(block.length - 1, row) > (isFlat ? 1 : step(0, row)))
        ) {
          break;
        }
        cells += length;
        block.push({ ...row, cells: row.cells.trim(), index });
      } else if (!isDecoration(lines[index])) break;
    }
    return block;
  }

  /** The board at an index, if the reader finds one there that is no piece of the latest. */
  function readFirst(start: number): Printed[] | null {
    const block = blockAt(
      start,
      size,
      !!size && (rows[start]?.cells.trim().length ?? 0) > size.width + 1,
    );
    const own = firstBoardOf(block, size);
    const [opening] = cellsOf(block.slice(block.indexOf(own[0])))
      .join('')
      .split(MARKS, 1);
    if (own.length === 0 || (models.has(own[0].cells.length) && latest.includes(opening))) {
      return null;
    }
    const grid = readGrid(linesAround(own, block, lines), BOARD_NOTATION, size);
    if (!grid?.ok) return grid && own.length > 1 ? [printed(own, grid)] : null;
    flat = grid.value.rows.length === own.length ? undefined : grid.value;
    if (!flat) models.set(own[0].cells.length, grid.value);
    return [printed(own, grid)];
  }

  for (let next = 0; next < lines.length; next++) {
    const row = rows[next];
    const model = flat ?? models.get(row?.cells.trim().length ?? 0);
    if (!row || !(hasAnimal(row) || (model && (!flat || isLike(row, flat.shape.style))))) continue;
    const block = blockAt(next, model ? sizeOf(model.rows) : size, !!flat);
    const found = (model && cutLike(block, model)) ?? readFirst(next) ?? pieceOf(block, model);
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

/** The full rows that a block begins with. Boards with no gap between them are two, or else square. */
function firstBoardOf(block: Block, size?: Size): Block {
  const rows = withoutRules(block, block.find(hasAnimal)?.style);
  if (rows.length === 0) return [];
  const cells = cellsOf(rows);
  const wanted = size?.height ?? block[0].cells.length;
  let height = heightOfFirst(rows, wanted);
  if (!isFull(cells.slice(0, height))) {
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

/** Cuts a block into boards like the model, if it can. A rule may look like a conquered row. */
function cutLike(block: Block, model: Grid): Printed[] | null {
  const { width, height } = sizeOf(model.rows);
  const cells = cellsOf(block);
  if (height !== model.lines.length) {
    return cells.join('').length === width * height ? [readLike(block, model)] : null;
  }
  // After a board that was cut short, a whole square is no stack of such boards.
  if (height < width && block.length === width && isFull(cells)) return null;
  const alike = block.filter((row) => isLike(row, model.shape.style));
  const readings = [alike, withoutRules(block, model.shape.style), block];
  const trimmed = readings.toReversed().flatMap((rows) => {
    const [top, bottom] = [rows.at(0), rows.at(-1)].map((row) => Number(!!row && !hasAnimal(row)));
    return [
      rows.slice(0, rows.length - bottom),
      rows.slice(top),
      rows.slice(top, rows.length - bottom),
    ];
  });
  const rows = [...readings, ...trimmed].find(({ length }) => length > 0 && length % height === 0);
  return rows
    ? Array.from({ length: rows.length / height }, (_, board) =>
        readLike(rows.slice(board * height, (board + 1) * height), model),
      )
    : null;
}

/** A block that cannot be cut, unless it is too little to be meant for a board. */
function pieceOf(block: Block, model?: Grid): Printed[] {
  const isFlat = model && model.rows.length !== model.lines.length;
  const isMeant = isFlat
    ? 2 * cellsOf(block).join('').length > areaOf(sizeOf(model.rows))
    : block.filter(hasAnimal).length > 1;
  if (!isMeant) return [];
  return [model ? readLike(block, model) : printed(block, refuse(alreadyConquered(block[0].line)))];
}

function readLike(rows: Block, model: Grid): Printed {
  const size = sizeOf(model.rows);
  const grid = gridOf(
    { rows, shape: { ...model.shape, notation: OUTPUT_NOTATION } },
    size,
    model.rows.length !== model.lines.length,
  );
  return { ...printed(rows, grid), width: size.width };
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

/** Whether a row holds an animal or, failing that, is packed just if the others are. */
function isLike(row: Row, style?: Style): boolean {
  return hasAnimal(row) || (row.style === 'packed') === (style === 'packed');
}

function hasAnimal({ cells }: Row): boolean {
  return ANIMAL.test(cells);
}

function cellsOf(block: Block): string[] {
  return block.map(({ cells }) => cells);
}
