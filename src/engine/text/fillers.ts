// A line of nothing but dashes, or of empty spreadsheet cells, is either a vacant row or
// decoration. The board's other rows usually tell which; where they cannot, the size must.
import { Size } from '../grid';
import { Result, ok, refuse } from '../result';
import { Line } from './lines';
import { EMPTY, Notation } from './notation';
import { Row } from './row';
import { Shape, linesUp } from './shape';

type Reading = 'row' | 'decoration' | 'probably-row' | 'probably-decoration';

/** What is known of the board when a filler is judged. */
export interface Evidence extends Shape {
  /** The vacant marks that the other rows use, {@link EMPTY} included. */
  readonly vacantInUse: readonly string[];
  /** The prose just above the board, if any. */
  readonly title: Line | undefined;
}

/** Whether a row could as well be a rule or a blank line. A numbered one could not. */
export function isFiller({ cells, label }: Row): boolean {
  return label === null && /^(?:-+|_+| +)$/.test(cells);
}

/** Which of a notation's vacant marks the rows use. */
export function vacantMarksIn(rows: readonly Row[], { vacant }: Notation): string[] {
  return [...vacant, EMPTY].filter((mark) => rows.some(({ cells }) => cells.includes(mark)));
}

/** The rows without those fillers that are decoration. */
export function settleFillers(
  rows: readonly Row[],
  evidence: Evidence,
  size?: Size,
): Result<readonly Row[]> {
  const first = rows.findIndex((row) => !isFiller(row));
  const last = rows.findLastIndex((row) => !isFiller(row));
  const readings = rows.map((row, index) => judge(row, index < first || index > last, evidence));
  const certain = rows.filter((_, index) => readings[index] === 'row');
  const possible = rows.filter((_, index) => readings[index] !== 'decoration');
  const doubted = rows.find((_, index) => readings[index].startsWith('probably'));
  if (!doubted) return ok(certain);
  if (size) return ok(fitHeight(certain, possible, size.height, evidence.title));

  // Nearly all boards are square, so a likely reading that is square is safe to take.
  const likely = rows.filter((_, index) => readings[index].endsWith('row'));
  const hidesSquare = certain.length <= evidence.width && evidence.width < possible.length;
  const isUnrivalled = likely.length === possible.length && !hidesSquare && !evidence.title;
  if (likely.length === evidence.width || isUnrivalled) return ok(likely);
  const other = doubted.cells.includes(EMPTY) ? 'just a blank line' : 'a rule';
  return refuse(
    `Line ${doubted.line.number} may be a row with nobody in it, or ${other}. Give the size.`,
  );
}

function judge(row: Row, atEdge: boolean, evidence: Evidence): Reading {
  if (!isFiller(row)) return 'row';
  return row.cells.includes(EMPTY) ? judgeEmpty(row, atEdge, evidence) : judgeDashes(row, evidence);
}

/** Spreadsheets write empty rows around a board, so those at its edges are never certain. */
function judgeEmpty({ cells }: Row, atEdge: boolean, { width, vacantInUse }: Evidence): Reading {
  const fits = cells.length === width;
  if (vacantInUse.includes(EMPTY) || (fits && vacantInUse.length === 0)) {
    return atEdge ? 'probably-row' : 'row';
  }
  return atEdge || !fits ? 'decoration' : 'probably-decoration';
}

/** Dashes that are laid out like a row are one, unless the board writes vacant cells otherwise. */
function judgeDashes({ line, cells, style }: Row, evidence: Evidence): Reading {
  const { vacantInUse, title } = evidence;
  const isUsed = vacantInUse.includes(cells[0]);
  // Empty cells make dashes foreign only between bars, where they are Markdown's rule.
  const isForeign = !isUsed && vacantInUse.some((mark) => mark !== EMPTY || line.text[0] === '|');
  const misfit = Math.abs(cells.length - evidence.width);
  const sameStyle = style === (evidence.style === 'named' ? 'separated' : evidence.style);
  if (misfit === 0 && sameStyle) {
    return isForeign || underlines(line, title) ? 'probably-decoration' : 'row';
  }
  if (isForeign || underlines(line, title)) return 'decoration';
  // A vacant row with a slip in it must end in a message, not vanish as a rule.
  const isPlainRule = style === 'packed' && evidence.style === 'separated';
  if (linesUp(line, evidence) || (misfit <= 1 && !isPlainRule)) return 'row';
  return isUsed && sameStyle ? 'probably-decoration' : 'decoration';
}

function underlines({ number, text }: Line, title: Line | undefined): boolean {
  return title?.number === number - 1 && title.text.length === text.length && /^[-_]+$/.test(text);
}

/** A sheet may have any number of empty rows below the board. Above it, they are the board's. */
function fitHeight(
  certain: readonly Row[],
  possible: readonly Row[],
  height: number,
  title: Line | undefined,
): readonly Row[] {
  if (certain.length === height) return certain;
  // An empty row under a title may be mere spacing, and then the top of the board is unknown.
  const topIsKnown = !title || possible[0] === certain[0];
  return topIsKnown && possible.slice(height).every(isFiller)
    ? possible.slice(0, height)
    : possible;
}
