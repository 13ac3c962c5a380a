// Checks another program's printout against the real conquest, and looks for its mistake.
import { Cell, Size, contains } from '../../grid';
import { Result, ok, refuse } from '../../result';
import { checkInputSize } from '../../text/decode';
import { readGrid } from '../../text/grid-text';
import { isJsonObject } from '../../text/json';
import { counted, formatNumber } from '../../wording';
import { Board, animalAt, formatCell, sizeOf } from '../board';
import { boardAfter, conquer } from '../conquest';
import { readOpening } from '../text/board-text';
import { StatedChoice, checkChoice, describeWrongAnimal, readCount } from '../text/claims';
import { describeCount } from '../text/narration';
import { AFTER_NOTATION } from '../text/notation';
import { MISTAKES, Mistake, conquerWrongly, describeMistake, startOf } from './mistakes';

/** A cell that the printout's second board has wrong. */
export interface Difference extends Cell {
  readonly expected: string;
  readonly found: string;
}

export interface Verdict {
  readonly board: Board;
  /** Always on the board: the stated cell or, if that is off it, the one that was meant. */
  readonly chosen: Cell;
  /** The rows of the printout's second board. */
  readonly found: readonly string[];
  /** False, even with no differences, if the stated cell, animal or count is wrong. */
  readonly correct: boolean;
  readonly differences: readonly Difference[];
  /** Every mistake that gives exactly this printout. */
  readonly likelyCauses: readonly Mistake[];
  /** The whole answer, in one or two sentences. */
  readonly explanation: string;
}

type Finding = Pick<Verdict, 'correct' | 'likelyCauses' | 'explanation'>;

interface Printout {
  readonly board: Board;
  readonly choice: StatedChoice;
  readonly found: readonly string[];
  readonly count: number | null;
}

const PARTS = 'A printout has the board, a line such as "Chosen cell: [4,2]" and the board after.';

/** Judges a printout. It is refused only if it cannot be read or has no cell to judge. */
export function checkPrintout(text: string, size?: Size): Result<Verdict> {
  const printout = readPrintout(text, size);
  if (!printout.ok) return printout;
  const { board, choice } = printout.value;
  return contains(sizeOf(board), choice.cell)
    ? ok(judge(printout.value))
    : judgeOffBoard(printout.value);
}

function judge(printout: Printout): Verdict {
  const { board, choice, found, count } = printout;
  const conquest = conquer(board, choice.cell);
  const differences = compare(boardAfter(board, conquest), found);
  const judged = { board, chosen: choice.cell, found, differences };
  const problem = [
    differences.length > 0 && counted(differences.length, 'cell differs', 'cells differ'),
    describeWrongAnimal(board, choice),
  ]
    .filter(Boolean)
    .join(', and ');
  if (!problem) return { ...judged, ...judgeCount(count, conquest.count) };
  return { ...judged, ...blame(problem, causesOf(printout)) };
}

/** There is no right answer to compare with, but a shifted or swapped cell can still be named. */
function judgeOffBoard(printout: Printout): Result<Verdict> {
  const { board, choice, found } = printout;
  const causes = causesOf(printout);
  const stated = checkChoice(board, choice);
  if (causes.length === 0 && !stated.ok) return stated;
  const chosen = startOf(causes[0], choice.cell);
  const shown = `the conquest shown is that of ${formatCell(chosen)}`;
  const problem = `${formatCell(choice.cell)} is off the board, and ${shown}`;
  return ok({ board, chosen, found, differences: [], ...blame(problem, causes) });
}

function readPrintout(text: string, size?: Size): Result<Printout> {
  const limited = checkInputSize(text.length);
  if (!limited.ok) return limited;
  if (isJsonObject(text)) return refuse(`This is JSON, not a printout. ${PARTS}`);
  const opening = readOpening(text, size);
  if (!opening.ok) return opening;
  const { lines, grid, choice } = opening.value;
  if (!choice) return refuse(`No chosen cell was found. ${PARTS}`);
  const expected = { size: sizeOf(grid.rows), from: grid.end, flattened: grid.flattened };
  const after = readGrid(lines, AFTER_NOTATION, expected);
  if (!after.ok) return refuse(`The board after the conquest cannot be read. ${after.message}`);
  const count = readCount(lines.slice(grid.end).filter(({ number }) => number !== choice.line));
  return ok({ board: grid.rows, choice, found: after.value.rows, count });
}

function causesOf(printout: Printout): Mistake[] {
  return MISTAKES.filter((mistake) => explains(mistake, printout));
}

/** A mistake is named only if making it gives the very same animal and board. */
function explains(mistake: Mistake, { board, choice, found }: Printout): boolean {
  const start = startOf(mistake, choice.cell);
  if (!contains(sizeOf(board), start)) return false;
  // Some programs look the animal up correctly for printing, and go wrong only afterwards.
  const named = [start, choice.cell].some(
    (cell) => contains(sizeOf(board), cell) && animalAt(board, cell) === choice.animal,
  );
  if (choice.animal && !named) return false;
  const after = boardAfter(board, conquerWrongly(mistake, board, start));
  return after.every((row, index) => row === found[index]);
}

function compare(expected: readonly string[], found: readonly string[]): Difference[] {
  return expected.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) =>
      mark === found[row][column]
        ? []
        : [{ row: row + 1, column: column + 1, expected: mark, found: found[row][column] }],
    ),
  );
}

/** The count is half of the puzzle's answer, so a wrong one fails even beside the right board. */
function judgeCount(stated: number | null, count: number): Finding {
  if (stated === null || stated === count) {
    const explanation = `Correct. The animal conquers ${describeCount(count)}.`;
    return { correct: true, likelyCauses: [], explanation };
  }
  const problem = `the board is right, but the count is ${formatNumber(count)}, not ${formatNumber(stated)}`;
  const hint = stated === count - 1 ? ' The chosen cell counts too.' : '';
  return { correct: false, likelyCauses: [], explanation: `Not correct: ${problem}.${hint}` };
}

function blame(problem: string, likelyCauses: readonly Mistake[]): Finding {
  const cause =
    likelyCauses.length === 0
      ? 'None of the usual mistakes explains it'
      : `Most likely the program ${likelyCauses.map(describeMistake).join(', or it ')}`;
  return { correct: false, likelyCauses, explanation: `Not correct: ${problem}. ${cause}.` };
}
