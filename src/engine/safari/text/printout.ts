// Writes Safari as text, in the layout of the classic exercise.
import { Cell } from '../../grid';
import { Board, animalAt, formatCell } from '../board';
import { Conquest, boardAfter } from '../conquest';
import { describeCount } from './narration';

/** One line for each row, with a space between cells and no line end after the last. */
export function printBoard(rows: readonly string[]): string {
  return rows.map((row) => row.split('').join(' ')).join('\n');
}

/** The board, the chosen cell, the board after and the count, with no line end after the last. */
export function printPrintout(board: Board, cell: Cell, conquest: Conquest): string {
  return [
    `Board at start:\n${printBoard(board)}`,
    `Chosen cell: ${formatCell(cell)}: ${animalAt(board, cell).letter}`,
    `Board after conquer:\n${printBoard(boardAfter(board, conquest))}`,
    `Conquered ${describeCount(conquest.count)}`,
  ].join('\n\n');
}
