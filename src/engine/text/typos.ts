// Tells a mistyped row from a title, by how much of the line is valid cells.
import { MAX_SIDE } from '../limits';
import { Refusal, refuse } from '../result';
import { quoted } from '../wording';
import { Line } from './lines';
import { Notation } from './notation';
import { Style, cut, isCaption, isDecoration, marksOf } from './row';

/** What a board's rows look like, so that other lines can be compared with them. */
export interface Shape {
  readonly notation: Notation;
  readonly width: number;
  readonly style: Style;
  readonly numbered: boolean;
  /** The marks that its rows use for a vacant cell. */
  readonly vacant: string;
}

/** `mistyped` is refused, `doubtful` is a title that gets a note, and `title` is passed over. */
export type Likeness = 'mistyped' | 'doubtful' | 'title';

const COLUMN_LABELS = /^\D*0?\D*1\D*2|^\D*0\D*1|^\W*a\W*b/i;

/** How much a line that is no valid row is like a row of the given shape. */
export function likenessOf(line: Line, shape: Shape): Likeness {
  const { width, style, notation } = shape;
  if (isCaption(line))
    return /^x/i.test(line.text) && line.text.length >= width - 1 ? 'doubtful' : 'title';
  const all = cellsOf(line, shape);
  // Empty cells pad a title, and so do runs of dashes or dots.
  const hasWords = all.some((cell) => /\p{L}{3}/u.test(cell) && !marksOf(cell, notation));
  const cells = all.filter((cell) => cell || shape.vacant.includes(' '));
  const isValid = (cell: string): boolean =>
    marksOf(cell, notation) !== null &&
    cell.length > 1 === (style === 'named') &&
    (!hasWords || /\w/.test(cell));
  const validIn = (some: readonly string[]): number => some.filter(isValid).length;
  const valid = validIn(cells);
  const misfit = Math.abs(cells.length - width);
  const isShort = cells.every((cell) => cell.length <= 2);

  if (isDecoration(line)) {
    const hasOneSlip = valid > 0 && valid === cells.length - 1;
    if (hasOneSlip && misfit <= 1) return 'mistyped';
    const isSpaced = style !== 'packed' && /[^|][ ,;\t][^|]/.test(line.text);
    const isRowLike = isSpaced || (hasOneSlip && !shape.vacant.includes('.'));
    return isRowLike && (misfit === 0 || valid >= width) ? 'doubtful' : 'title';
  }
  // A row may share its line with a title or a remark.
  const atOneEnd = Math.max(validIn(cells.slice(0, width)), validIn(cells.slice(-width)));
  const isMostlyValid =
    2 * valid > Math.max(width, cells.length) || 2 * atOneEnd > Math.max(width, 4);
  if (isMostlyValid || (misfit === 0 && isShort && valid === width - 1)) return 'mistyped';
  if (misfit <= 1 && COLUMN_LABELS.test(line.text.slice(0, 80))) return 'title';
  // A word can be a cell where cells are names or may be empty, and a row where rows are packed.
  const fillsRow =
    style === 'packed'
      ? line.text.length === width && !/\p{Ll}/u.test(line.text)
      : misfit <= 1 && (style === 'named' || cells.includes('')) && !line.text.endsWith(':');
  return !hasWords || fillsRow || 2 * atOneEnd > width ? 'doubtful' : 'title';
}

/** Names the first cell of a mistyped row that is not valid. */
export function refuseTypo(line: Line, shape: Shape): Refusal {
  const { notation } = shape;
  const cells = cellsOf(line, shape);
  const index = cells.findIndex((cell) => marksOf(cell, notation) === null);
  const found = quoted(cells[index] ?? line.text);
  return refuse(
    `Line ${line.number}, cell ${Math.max(index, 0) + 1}: ${found} ${notation.complaint}.`,
  );
}

/** The cells that a line was meant to have. A name is one cell, and so is an ordinary word. */
export function cellsOf(
  line: Line,
  { notation, numbered, style }: Omit<Shape, 'width' | 'vacant'>,
): string[] {
  const words = cut(line, numbered).words.slice(0, 2 * MAX_SIDE);
  return words.flatMap((word) => {
    const characters = [...word.slice(0, 2 * MAX_SIDE)];
    const letters = characters.filter((character) => /[\p{L}\d]/u.test(character));
    const foreign = letters.filter((letter) => marksOf(letter, notation) === null).length;
    const isWord = style === 'named' || (foreign > 1 && 3 * foreign > letters.length);
    return isWord || (word.length <= 2 && words.length > 1) ? [word] : characters;
  });
}
