// Where line breaks do not show a board's sides: one long line, or several boards in a stack.
import { Size, areaOf, formatSize } from '../grid';
import { Result, ok, refuse } from '../result';
import { counted } from '../wording';
import { Row, fieldsOf } from './row';

/** Blank lines between smaller groups of rows are spacing, and do not suggest several boards. */
const MIN_STACKED_HEIGHT = 3;

/** Cuts the cells into rows of the given size, or else of the size that one line suggests. */
export function reflow(rows: readonly Row[], size?: Size): Result<string[]> {
  const cells = rows.map((row) => row.cells).join('');
  const found = `Line ${rows[0].line.number}: ${counted(cells.length, 'cell')}`;
  if (size && cells.length !== areaOf(size)) {
    const place = rows.length > 1 ? 'from here on' : 'on one line';
    const needed = `a ${formatSize(size)} board, which has ${counted(areaOf(size), 'cell')}`;
    return refuse(`${found} ${place} do not make ${needed}.`);
  }
  const width = size?.width ?? groupLength(rows[0]) ?? Math.sqrt(cells.length);
  if (!Number.isInteger(width)) {
    return refuse(`${found} on one line make no square board: give the size.`);
  }
  return ok(
    Array.from({ length: cells.length / width }, (_, row) =>
      cells.slice(row * width, (row + 1) * width),
    ),
  );
}

/** Equal blocks of rows with only a gap between them are one board or several; the size tells. */
export function firstOfStack(rows: readonly Row[], size?: Size): Result<readonly Row[]> {
  const starts = rows.flatMap(({ line }, index) =>
    index > 0 && line.number > rows[index - 1].line.number + 1 ? [index] : [],
  );
  const [height] = starts;
  const isStack =
    height >= MIN_STACKED_HEIGHT &&
    [...starts, rows.length].every((start, block) => start === (block + 1) * height);
  if (!isStack) return ok(rows);
  if (size) return ok(size.height === height ? rows.slice(0, height) : rows);
  if (rows.length === rows[0].cells.length) return ok(rows);
  const { number } = rows[height].line;
  return refuse(`Line ${number} may go on with the board or begin another. Give the size.`);
}

/** In `TWD DLW` or `["TWD", "DLW"]` each group is a row. */
function groupLength({ line, style }: Row): number | undefined {
  if (style !== 'grouped') return undefined;
  const groups = fieldsOf(line).words.filter(Boolean);
  const { length } = groups[0];
  return groups.every((group) => group.length === length) ? length : undefined;
}
