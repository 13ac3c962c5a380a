// Boards with a shape that is hard on a conquest, shared by the specs and the benchmarks.
import { Size } from '../grid';
import { Board } from '../safari/board';

/** A Lion at [1,1], with Deer wherever the test holds and Lions elsewhere. Counted from 0. */
function lionAmongDeer(
  { width, height }: Size,
  isDeer: (row: number, column: number) => boolean,
): Board {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      row + column > 0 && isDeer(row, column) ? 'D' : 'L',
    ).join(''),
  );
}

/** Every other lane is a wall, with a gap at alternate ends. */
function isOnPath(lane: number, along: number, length: number): boolean {
  return lane % 2 === 0 || along === (lane % 4 === 1 ? length - 1 : 0);
}

/** The Lion at [1,1] conquers everything. */
export const allDeer = (size: Size): Board => lionAmongDeer(size, () => true);

/** One path, a cell wide, that winds from [1,1] along the rows. */
export const mazeOfRows = (size: Size): Board =>
  lionAmongDeer(size, (row, column) => isOnPath(row, column, size.width));

/** The same along the columns: the worst case for anything that takes a run of a row at a time. */
export const mazeOfColumns = (size: Size): Board =>
  lionAmongDeer(size, (row, column) => isOnPath(column, row, size.height));

/** Deer that touch only at their corners. */
export const chequered = (size: Size): Board =>
  lionAmongDeer(size, (row, column) => (row + column) % 2 === 0);
