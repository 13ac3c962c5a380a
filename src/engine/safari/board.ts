import { Cell, Size, areaOf, cellAt, contains, formatSize } from '../grid';
import { seededDraw } from '../random';
import { Result, ok, refuse } from '../result';
import { Animal, animalOf } from './animal';

/** Rows of animal letters. Strings are free to freeze, and an edit shares every row but one. */
export type Board = readonly string[];

export const DEFAULT_BOARD_SIZE: Size = { width: 10, height: 10 };

/** How a conquered cell is shown. */
export const CONQUERED_MARK = '-';

/** The kinds that a seed deals. Fixed, so that a new animal leaves every seed's board as it is. */
const DEALT_LETTERS = 'LTWD';

/** A board's width and height. */
export function sizeOf(board: Board): Size {
  return { width: board[0].length, height: board.length };
}

/** The animal on a cell of the board. */
export function animalAt(board: Board, { row, column }: Cell): Animal {
  return animalOf(board[row - 1][column - 1]);
}

/** The board of a seed, with every kind equally likely in every cell. */
export function randomBoard(seed: string, { width, height }: Size): Board {
  const draw = seededDraw(seed, 'safari-board');
  const codes = new Array<number>(width);
  return Array.from({ length: height }, () => {
    for (let column = 0; column < width; column++) {
      codes[column] = DEALT_LETTERS.charCodeAt(draw(DEALT_LETTERS.length));
    }
    return String.fromCharCode(...codes);
  });
}

/** The cell that a seed chooses. */
export function randomCell(seed: string, size: Size): Cell {
  return cellAt(size, seededDraw(seed, 'safari-cell')(areaOf(size)));
}

/** The same board with another animal on some cells. */
export function withAnimal(board: Board, cells: readonly Cell[], { letter }: Animal): Board {
  const rows = [...board];
  for (const { row, column } of cells) {
    rows[row - 1] = rows[row - 1].slice(0, column - 1) + letter + rows[row - 1].slice(column);
  }
  return rows;
}

/** Refuses a cell that lies off the board. */
export function checkCell(board: Board, cell: Cell): Result<Cell> {
  const size = sizeOf(board);
  if (contains(size, cell)) return ok(cell);
  const ranges = `rows run from 1 to ${size.height}, columns from 1 to ${size.width}`;
  return refuse(`${formatCell(cell)} is off the ${formatSize(size)} board: ${ranges}.`);
}

/** `[row,column]`. */
export function formatCell({ row, column }: Cell): string {
  return `[${row},${column}]`;
}
