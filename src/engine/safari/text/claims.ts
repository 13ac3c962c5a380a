// What a printout says beside its boards: which cell was chosen, and how many were conquered.
import { Cell } from '../../grid';
import { Result, ok, refuse } from '../../result';
import { Line } from '../../text/lines';
import { marksOf, wordsOf } from '../../text/row';
import { quoted } from '../../wording';
import { Animal, animalOf } from '../animal';
import { Board, animalAt, checkCell, formatCell } from '../board';
import { BOARD_NOTATION } from './notation';

/** The chosen cell as the text states it, which may be wrong. */
export interface StatedChoice {
  readonly line: number;
  readonly cell: Cell;
  readonly animal: Animal | null;
}

/** Anything longer is prose, whatever it begins with. */
const LONGEST_CLAIM = 200;
const CHOICE =
  /^\W*(?:the )?(?:(?:randomly )?(?:chosen|selected|picked)(?: (?:cell|position|square|animal)\b| ?[:=[(])|start(?:ing)? (?:cell|position)\b)/i;
const COUNTS = [
  /^\W*(?:(?:total|number|no\.|count) (?:of )?)?(?:cells )?conquered(?: cells?| count)?(?: is)?[ :=]+(\d[\d,]*)(?: cells?\b.*|\W*)$/i,
  /^\W*(\d[\d,]*) cells?(?: (?:were |was )?conquered\W*$|: its own)/i,
];

/** The first line that names a chosen cell, if there is one. */
export function readChoice(lines: readonly Line[]): Result<StatedChoice | null> {
  const line = lines.find(({ text }) => CHOICE.test(text.slice(0, LONGEST_CLAIM)));
  if (!line) return ok(null);
  const text = line.text.slice(0, LONGEST_CLAIM);
  const numbers = text.match(/-?\d+/g)?.map(Number) ?? [];
  // Programs disagree on whether x is the row, so such a line is refused and not guessed.
  if (numbers.length !== 2 || /\b[xy]\b/i.test(text)) {
    const advice = 'Write it as "Chosen cell: [row,column]"';
    return refuse(`Line ${line.number}: ${quoted(text)} names no clear cell. ${advice}.`);
  }
  const [row, column] = /\bcol.*\brow/i.test(text) ? numbers.toReversed() : numbers;
  const words = wordsOf(text.replace(/[^\p{L}]+/gu, ' '));
  const letter = words.map((word) => marksOf(word, BOARD_NOTATION)).find((m) => m?.length === 1);
  const stray = /\d[\])]? ?[:=] ?(\p{L}+)\W*$/u.exec(text);
  if (!letter && stray) {
    return refuse(`Line ${line.number}: ${quoted(stray[1])} ${BOARD_NOTATION.complaint}.`);
  }
  return ok({ line: line.number, cell: { row, column }, animal: letter ? animalOf(letter) : null });
}

/** Refuses a stated cell that is off the board or holds another animal than the stated one. */
export function checkChoice(board: Board, choice: StatedChoice): Result<Cell> {
  const { line, cell } = choice;
  const onBoard = checkCell(board, cell);
  if (!onBoard.ok) return refuse(`Line ${line}: ${onBoard.message}`);
  const mismatch = describeWrongAnimal(board, choice);
  return mismatch ? refuse(`Line ${line}: ${mismatch}.`) : onBoard;
}

/** `[1,1] holds a Tiger, not a Lion`, or null if no other animal was stated. */
export function describeWrongAnimal(board: Board, { cell, animal }: StatedChoice): string | null {
  const occupant = animalAt(board, cell);
  if (!animal || animal === occupant) return null;
  return `${formatCell(cell)} holds a ${occupant.name}, not a ${animal.name}`;
}

/** The count that the lines state before the next chosen cell. Only plain wordings are trusted. */
export function readCount(lines: readonly Line[]): number | null {
  for (const line of lines) {
    const text = line.text.slice(0, LONGEST_CLAIM);
    if (CHOICE.test(text)) break;
    const digits = COUNTS.map((wording) => wording.exec(text)?.[1]).find(Boolean);
    if (digits) return Number(digits.replaceAll(',', ''));
  }
  return null;
}
