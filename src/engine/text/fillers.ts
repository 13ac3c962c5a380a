// A line of nothing but dashes, or of empty spreadsheet cells, is either a vacant row or
// decoration. The board's other rows usually tell which; where they cannot, the size must.
import { Size } from '../grid';
import { Result, ok, refuse } from '../result';
import { Line } from './lines';
import { EMPTY, Notation } from './notation';
import { Row } from './row';
import { Shape } from './typos';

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
  const readings = rows.map((row, index) =>
    isFiller(row) ? judge(row, index < first || index > last, evidence) : 'row',
  );
  const certain = rows.filter((_, index) => readings[index] === 'row');
  const possible = rows.filter((_, index) => readings[index] !== 'decoration');
  const doubted = rows.find((_, index) => readings[index].startsWith('probably'));
  if (!doubted) return ok(certain);
  if (size) return ok(fitHeight(certain, possible, size.height));

  // Nearly all boards are square, so a likely reading that is square is safe to take.
  const isSquare = ({ length }: readonly Row[]): boolean => length === evidence.width;
  const likely = rows.filter((_, index) => readings[index].endsWith('row'));
  const isUnrivalled = likely.length === possible.length && !isSquare(certain) && !evidence.title;
  if (isSquare(likely) || isUnrivalled) return ok(likely);
  const other = doubted.cells.includes(EMPTY) ? 'just a blank line' : 'a rule';
  return refuse(
    `Line ${doubted.line.number} may be a row with nobody in it, or ${other}. Give the size.`,
  );
}

function judge(filler: Row, atEdge: boolean, evidence: Evidence): Reading {
  const { width, style, vacantInUse, title } = evidence;
  const [mark] = filler.cells;
  const isUsed = vacantInUse.includes(mark);
  const isForeign = !isUsed && vacantInUse.length > 0;
  const misfit = Math.abs(filler.cells.length - width);
  if (mark === EMPTY) {
    if (isUsed || (!isForeign && misfit === 0)) return atEdge ? 'probably-row' : 'row';
    return atEdge || misfit > 0 ? 'decoration' : 'probably-decoration';
  }
  const sameStyle = filler.style === (style === 'named' ? 'separated' : style);
  if (misfit === 0 && sameStyle) {
    if (isForeign) return 'probably-decoration';
    return underlines(filler.line, title) ? 'probably-decoration' : 'row';
  }
  if (!isUsed || underlines(filler.line, title)) return 'decoration';
  // A vacant row with a cell too few must end in a message, not vanish as a rule.
  if (misfit <= 1 && (sameStyle || filler.style === 'grouped')) return 'row';
  return sameStyle ? 'probably-decoration' : 'decoration';
}

function underlines(line: Line, title: Line | undefined): boolean {
  return title?.number === line.number - 1 && title.text.length === line.text.length;
}

/** A spreadsheet may have any number of empty rows below the board, but above it they count. */
function fitHeight(
  certain: readonly Row[],
  possible: readonly Row[],
  height: number,
): readonly Row[] {
  if (certain.length === height) return certain;
  const surplusIsBelow = possible[0] === certain[0] && possible.slice(height).every(isFiller);
  return surplusIsBelow ? possible.slice(0, height) : possible;
}
