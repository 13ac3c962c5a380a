// Finds the pairs of numbers, beside a printout's boards, that may name the chosen cell.
import { Cell } from '../../grid';
import { Line, proseOf } from '../../text/lines';
import { Animal } from '../animal';
import { Board, animalAt, formatCell } from '../board';
import { animalsIn } from './notation';

/** A pair of numbers that may name the chosen cell. */
export interface Label {
  /** The pair as `[row,column]`, which may not be how the program meant it. */
  readonly cell: Cell;
  /** The animal that its line names, if it names just one. */
  readonly animal: Animal | null;
  /** 2 if its line calls it the chosen cell, 1 if it is written as a cell, 0 for any other pair. */
  readonly clarity: number;
}

/** A line that says in so many words that it names the chosen cell. */
export const CHOICE =
  /^\W{0,9}(?:the )?(?:(?:randomly )?(?:chosen|selected|picked)(?: (?:cell|position|square|animal)\b| ?[:=[(])|start(?:ing)? (?:cell|position)\b)/i;
/** `3, 4` unless the list goes on, `[3][4]`, or `row 3, col 4`. */
export const CELL_PAIR =
  /(?<![\d-]|\d, ?)(-?\d+)(?: ?, ?|\] ?\[|\W{0,3}(?:and )?(?:row|col|column|[xyrcij])\W{0,3}?)(-?\d+)(?!\d|, ?\d)/gi;
/** Any number and the next, with only punctuation or one word between them. */
const LOOSE_PAIR = /(?<!\d)(\d+)(?=([^\p{L}\d]{1,5}|\W{1,3}\p{L}{2,9}\W{1,3})(\d+))/gu;
/** A date, a time, a fraction, a size, a range, or a row of four numbers or more. */
const NO_CELL =
  /\(\d+ ?- ?\d+\)|(?<!\d)\d+(?:(?:[-/:.]\d+){2,}|\.\d+| ?(?:[x×*]|by) ?\d+|(\W{1,3})\d+(?:\1\d+){2,})/gi;
const ONE_AXIS = /^\D*(\b(?:row|col|column|x|y)\W{0,4}\d+)\W*$/i;

/** Every pair of numbers in the lines. A row and a column on two lines are a pair too. */
export function labelsIn(lines: readonly Line[]): Label[] {
  const texts = lines.map((line) => proseOf(line).replace(NO_CELL, ''));
  return texts.flatMap((text, index) => {
    const nextAxis = ONE_AXIS.test(text) && ONE_AXIS.exec(texts[index + 1] ?? '');
    return /\d/.test(text) ? labelsOf(nextAxis ? `${text} ${nextAxis[1]}` : text) : [];
  });
}

/** `[1,1] holds a Tiger, not a Lion`, or null if no other animal was stated. */
export function describeMismatch(board: Board, cell: Cell, stated: Animal | null): string | null {
  const occupant = animalAt(board, cell);
  if (!stated || stated === occupant) return null;
  return `${formatCell(cell)} holds a ${occupant.name}, not a ${stated.name}`;
}

function labelsOf(text: string): Label[] {
  const animals = animalsIn(text);
  const animal = animals.length === 1 ? animals[0] : null;
  const label = (first: string, second: string, isCell: boolean): Label => {
    const [row, column] = /\bcol.*\brow/i.test(text) ? [second, first] : [first, second];
    const clarity = CHOICE.test(text) ? 2 : Number(isCell);
    return { cell: { row: Number(row), column: Number(column) }, animal, clarity };
  };
  const cells = [...text.matchAll(CELL_PAIR)].map(([, row, column]) => label(row, column, true));
  if (cells.length > 0) return cells;
  // An animal between two numbers makes them a tally, and a comma before a word makes them a cell.
  return [...text.matchAll(LOOSE_PAIR)]
    .filter(([, , between]) => animalsIn(between).length === 0)
    .map(([, row, between, column]) =>
      label(row, column, animal !== null && /^(?:\P{L}*|, .*)$/u.test(between)),
    );
}
