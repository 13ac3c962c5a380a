// Reads a Safari board, alone or at the head of a printout.
import { Cell, Size } from '../../grid';
import { Result, ok } from '../../result';
import { Grid, readGrid } from '../../text/grid-text';
import { Line, linesOf } from '../../text/lines';
import { Board } from '../board';
import { StatedChoice, checkChoice, readChoice } from './claims';
import { BOARD_NOTATION } from './notation';

/** A text's first board and its chosen cell, before the two are compared. */
export interface Opening {
  readonly lines: readonly Line[];
  readonly grid: Grid;
  readonly choice: StatedChoice | null;
}

/** Around the printout's own headings, where a copy from a PDF may have lost the line ends. */
const HEADING_EDGES =
  /(?<=board (?:at start|after conquer):) |(?<=\b[a-z]|-) (?=chosen cell:|board after conquer:|(?:total )?conquered)/i;

/** The first board in the text, and the chosen cell if the text names one. */
export function readSafari(
  text: string,
  size?: Size,
): Result<{ board: Board; chosen: Cell | null }> {
  const opening = readOpening(text, size);
  if (!opening.ok) return opening;
  const { grid, choice } = opening.value;
  const chosen = choice ? checkChoice(grid.rows, choice) : ok(null);
  return chosen.ok ? ok({ board: grid.rows, chosen: chosen.value }) : chosen;
}

/** Leaves the chosen cell unchecked, because a wrong one is a clue when checking a solution. */
export function readOpening(text: string, size?: Size): Result<Opening> {
  const lines = linesOf(text, HEADING_EDGES);
  const grid = readGrid(lines, BOARD_NOTATION, { size });
  if (!grid.ok) return grid;
  const choice = readChoice(lines);
  return choice.ok ? ok({ lines, grid: grid.value, choice: choice.value }) : choice;
}
