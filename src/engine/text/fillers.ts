// A line of nothing but dashes, or of empty spreadsheet cells, is a vacant row or else decoration.
import { Line } from './lines';
import { EMPTY } from './notation';
import { Row, isFiller } from './row';
import { Shape } from './typos';

/** Whether a row belongs to the board, and whether it could be the other way. */
export interface Judgement {
  readonly isRow: boolean;
  readonly inDoubt: boolean;
}

/** A filler is a row if it is written as the other rows write their vacant cells. */
export function judgeRow(row: Row, shape: Shape, above?: Line): Judgement {
  const { line, cells, style } = row;
  if (!isFiller(row)) return { isRow: true, inDoubt: false };
  const misfit = Math.abs(cells.length - shape.width);
  const isUsed = shape.vacant.includes(cells[0]);
  if (cells[0] === EMPTY) return { isRow: isUsed, inDoubt: isUsed };

  // Among empty cells, dashes are foreign only between bars, where they are Markdown's rule.
  const isForeign = !isUsed && (shape.vacant.trim() !== '' || above?.text[0] === '|');
  const underlines = above?.place === line.place - 1 && above.text.length === cells.length;
  const isAlike = style === shape.style;
  // A row with a slip in it stays a row, so that it is refused and does not vanish as a rule.
  const isRow = misfit <= 1 && isAlike && !isForeign && !(underlines && line.text === cells);
  const isPlainRule = style === 'packed' ? shape.style === 'separated' : above?.text[0] === '|';
  return { isRow, inDoubt: !isRow && (misfit === 0 || !(isForeign || isPlainRule)) };
}

/** The doubtful rows are taken as judged, unless none, all or the first of them give the height. */
export function settleDoubts<T extends Row & Judgement>(
  rows: readonly T[],
  { width }: Shape,
  height: number,
): T[] {
  const judged = rows.filter(({ isRow }) => isRow);
  const certain = judged.filter(({ inDoubt }) => !inDoubt);
  const possible = rows.filter((row) => row.isRow || (row.inDoubt && row.cells.length === width));
  const upper = possible.slice(height).every(({ inDoubt }) => inDoubt)
    ? possible.slice(0, height)
    : [];
  return [judged, certain, upper].find(({ length }) => length === height) ?? judged;
}
