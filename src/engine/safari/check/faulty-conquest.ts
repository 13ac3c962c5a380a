// A conquest with switches for going wrong. The real one has none.
import { COMPASS, Cell, DIRECTIONS, Direction, Size, indexOf } from '../../grid';
import { Animal, animalOf } from '../animal';
import { Board, animalAt, sizeOf } from '../board';

/** How a faulty program departs from the rules. Whatever is left out, it does right. */
export interface Fault {
  readonly skips?: readonly Direction[];
  /** The sides whose outermost row or column it never enters. */
  readonly avoids?: readonly Direction[];
  /** `backwards` is at the top and the left only. */
  readonly wraps?: 'everywhere' | 'backwards';
  /** The order in which it looks for the one neighbour that it takes. */
  readonly returnsAfter?: readonly Direction[];
  /** The fights that have the wrong outcome. */
  readonly upsets?: readonly (readonly [attacker: Animal, occupant: Animal])[];
  readonly keepsStart?: boolean;
  readonly takesOwnKind?: boolean;
  readonly stopsAtFirstRing?: boolean;
  readonly preyFights?: boolean;
}

/** The fault of a program that has both. */
export function combine(a: Fault, b: Fault): Fault {
  return { ...a, ...b, skips: [...(a.skips ?? []), ...(b.skips ?? [])] };
}

/** Whether a program with this fault could mark just these cells, given as 1s in reading order. */
export function couldMark(fault: Fault, board: Board, start: Cell, marked: Uint8Array): boolean {
  // A test for the edge at the top of the function turns even the chosen cell away.
  if (!mayEnter(fault, sizeOf(board), start.row, start.column) && !marked.includes(1)) return true;
  const least = conquerWrongly(fault, board, start, marked);
  if (!least) return false;
  // From index -1 a program steps on to 0, so it may also wrap forwards, as its order has it.
  const most =
    fault.wraps === 'backwards'
      ? conquerWrongly({ ...fault, wraps: 'everywhere' }, board, start)
      : least;
  return marked.every((mark, index) => mark === 0 || most?.[index] === 1);
}

/** The cells that it marks, or null as soon as it takes one that is not `allowed`. */
function conquerWrongly(
  fault: Fault,
  board: Board,
  start: Cell,
  allowed?: Uint8Array,
): Uint8Array | null {
  const size = sizeOf(board);
  const { width, height } = size;
  const chosen = animalAt(board, start);
  const steps = (fault.returnsAfter ?? DIRECTIONS)
    .filter((direction) => !fault.skips?.includes(direction))
    .map((direction) => COMPASS[direction]);
  const taken = new Uint8Array(width * height);
  const first = indexOf(size, start);
  if (allowed?.[first] === Number(!!fault.keepsStart)) return null;
  taken[first] = 1;
  // A list of waiting cells keeps the stack flat.
  const waiting = [start];
  for (let from = waiting.pop(); from; from = waiting.pop()) {
    const attacker = fault.preyFights ? animalAt(board, from) : chosen;
    for (const { across, down } of steps) {
      const row = land(fault, from.row + down, height);
      const column = land(fault, from.column + across, width);
      const index = (row - 1) * width + column - 1;
      if (!mayEnter(fault, size, row, column) || taken[index]) continue;
      if (!wins(fault, attacker, animalOf(board[row - 1][column - 1]))) continue;
      if (allowed?.[index] === 0) return null;
      taken[index] = 1;
      if (!fault.stopsAtFirstRing) waiting.push({ row, column });
      if (fault.returnsAfter) break;
    }
  }
  if (fault.keepsStart) taken[first] = 0;
  return taken;
}

function land({ wraps }: Fault, position: number, side: number): number {
  if (position === 0 && wraps) return side;
  return position > side && wraps === 'everywhere' ? 1 : position;
}

function mayEnter(
  { avoids }: Fault,
  { width, height }: Size,
  row: number,
  column: number,
): boolean {
  const margin = (side: Direction): number => (avoids?.includes(side) ? 1 : 0);
  return (
    row > margin('N') &&
    row <= height - margin('S') &&
    column > margin('W') &&
    column <= width - margin('E')
  );
}

function wins({ takesOwnKind, upsets }: Fault, attacker: Animal, occupant: Animal): boolean {
  if (takesOwnKind && attacker === occupant) return true;
  const isUpset = upsets?.some((fight) => fight[0] === attacker && fight[1] === occupant) ?? false;
  return attacker.defeats(occupant) !== isUpset;
}
