// What a line is to a board: one of its rows, a mistyped one, a rule or a title.
import { MAX_SIDE } from '../limits';
import { Refusal, refuse } from '../result';
import { quoted } from '../wording';
import { Line } from './lines';
import { EMPTY, Notation } from './notation';
import { Row, Style, cut, isCaption, isDecoration, isFiller, marksOf } from './row';

/** What a board's rows look like, so that other lines can be compared with them. */
export interface Shape {
  readonly notation: Notation;
  readonly width: number;
  readonly style: Style;
  readonly numbered: boolean;
  /** The marks that its rows use for a vacant cell. */
  readonly vacant: string;
}

/** A `likely` role could be another, and so gets a note. */
export type Role =
  'row' | 'likely-row' | 'mistyped' | 'rule' | 'likely-rule' | 'title' | 'likely-title';

const COLUMN_LABELS = /^\D*0?\D*1\D*2|^\D*0\D*1|^\W*a\W*b/i;

/** Dashes or empty cells alone are a row if the other rows write their vacant cells that way. */
export function roleOfRow(row: Row, shape: Shape, title?: Line): Role {
  const { line, cells, style } = row;
  if (!isFiller(row)) return 'row';
  const isUsed = shape.vacant.includes(cells[0]);
  if (cells[0] === EMPTY) return isUsed ? 'likely-row' : 'rule';
  const isUnderHeader = title?.text[0] === '|';
  const isForeign = !isUsed && (shape.vacant.trim() !== '' || isUnderHeader);
  const underlines =
    line.text === cells && title?.text.length === cells.length && title.place === line.place - 1;
  // A row with a slip in it stays a row, so that it is refused and does not vanish as a rule.
  const misfit = Math.abs(cells.length - shape.width);
  if (misfit <= 1 && style === shape.style && !isForeign && !underlines) return 'row';
  const isPlainRule = style === 'packed' ? shape.style === 'separated' : isUnderHeader;
  return misfit > (isUsed ? 1 : 0) && (isForeign || isPlainRule) ? 'rule' : 'likely-rule';
}

/** A line that is no valid row is a mistyped one if most of its cells are valid. */
export function roleOfOther(line: Line, shape: Shape): Role {
  const { text } = line;
  const { width, style, notation } = shape;
  const couldBeRow = /^x/i.test(text) && text.length >= width - 1;
  if (isCaption(line)) return couldBeRow ? 'likely-title' : 'title';
  const cells = cellsOf(line, shape).filter((cell) => cell || shape.vacant.includes(EMPTY));
  // Beside words, dashes, dots and empty cells are only padding.
  const hasWords = cells.some((cell) => /\p{L}{3}/u.test(cell) && !marksOf(cell, notation));
  const areValid = cells.map(
    (cell) =>
      !!marksOf(cell, notation) &&
      cell.length > 1 === (style === 'named') &&
      (!hasWords || /\w/.test(cell)),
  );
  const countValid = (some: boolean[]): number => some.filter(Boolean).length;
  const valid = countValid(areValid);
  const misfit = Math.abs(cells.length - width);
  const hasOneSlip = valid > 0 && valid === cells.length - 1;

  if (isDecoration(line)) {
    if (hasOneSlip && misfit <= 1) return 'mistyped';
    const isSpaced = style !== 'packed' && /[^|][ ,;\t][^|]/.test(text);
    const isRowLike = isSpaced || (hasOneSlip && !shape.vacant.includes('.'));
    return isRowLike && (misfit === 0 || valid >= width) ? 'likely-title' : 'rule';
  }
  // A row may share its line with a title or a remark, and is then at one end of it.
  const atOneEnd = Math.max(
    countValid(areValid.slice(0, width)),
    countValid(areValid.slice(-width)),
  );
  const isMostlyValid =
    2 * valid > Math.max(width, cells.length) || 2 * atOneEnd > Math.max(width, 4);
  if (isMostlyValid || (hasOneSlip && misfit === 0 && !hasWords)) return 'mistyped';
  if (misfit <= 1 && COLUMN_LABELS.test(text.slice(0, 80))) return 'title';
  // A word can be a row where rows are packed, and a cell where cells are names or may be empty.
  const fillsRow =
    style === 'packed'
      ? text.length === width && text === text.toUpperCase()
      : misfit <= 1 && (style === 'named' || cells.includes('')) && !text.endsWith(':');
  return !hasWords || fillsRow || 2 * atOneEnd > width ? 'likely-title' : 'title';
}

/** Names the first cell of a mistyped row that is not valid. */
export function refuseTypo(line: Line, shape: Shape): Refusal {
  const cells = cellsOf(line, shape);
  const index = cells.findIndex((cell) => !marksOf(cell, shape.notation));
  const place = `Line ${line.number}, cell ${Math.max(index, 0) + 1}`;
  return refuse(`${place}: ${quoted(cells[index] ?? line.text)} ${shape.notation.complaint}.`);
}

/** The cells that a line was meant to have. A name is one cell, and so is an ordinary word. */
export function cellsOf(line: Line, shape: Partial<Shape> & Pick<Shape, 'notation'>): string[] {
  const words = cut(line, shape.numbered ?? true).words.slice(0, 2 * MAX_SIDE);
  return words.flatMap((word) => {
    const characters = [...word.slice(0, 2 * MAX_SIDE)];
    const letters = characters.filter((character) => /[\p{L}\d]/u.test(character));
    const foreign = letters.filter((letter) => !marksOf(letter, shape.notation)).length;
    const isWord = shape.style === 'named' || (foreign > 1 && 3 * foreign > letters.length);
    return isWord || (word.length <= 2 && words.length > 1) ? [word] : characters;
  });
}
