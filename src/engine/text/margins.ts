// Empty spreadsheet columns beside a board: a margin, or a trailing comma on every row.
import { Size } from '../grid';
import { isFiller } from './fillers';
import { Notation } from './notation';
import { Row } from './row';

/** Drops the empty columns on both sides, unless they may be vacant cells of the board. */
export function trimMargins(rows: readonly Row[], notation: Notation, size?: Size): readonly Row[] {
  const filled = rows.map(({ cells }) => cells).filter((cells) => cells.trim() !== '');
  const right = Math.max(...filled.map((cells) => cells.trimEnd().length));
  if (emptyMeansVacant(rows, notation)) {
    return size && right <= size.width ? sliced(rows, 0, size.width) : rows;
  }
  const left = Math.min(...filled.map((cells) => cells.length - cells.trimStart().length));
  return sliced(rows, left, right);
}

/** Whoever writes a mark for vacant cells does not also leave whole columns of them empty. */
export function emptyMeansVacant(rows: readonly Row[], { allowsEmpty, vacant }: Notation): boolean {
  const usesMark = (row: Row): boolean => [...vacant].some((mark) => row.cells.includes(mark));
  return allowsEmpty && !rows.some((row) => !isFiller(row) && usesMark(row));
}

function sliced(rows: readonly Row[], left: number, right: number): Row[] {
  return rows.map((row) =>
    /^ | $/.test(row.cells) ? { ...row, cells: row.cells.slice(left, right) } : row,
  );
}
