import { Cell, DIRECTIONS, Direction, Size, areaOf, cellAt, indexOf, neighbourOf } from '../grid';
import { Board, sizeOf } from './board';
import { Conquest, ConquestObserver, OBSTACLES, Obstacle, conquer } from './conquest';

const KINDS = ['called', 'returned', 'set-aside', ...OBSTACLES] as const;
type Kind = (typeof KINDS)[number];

/** A call has a step for its start, one for its return, and at most one for each neighbour. */
const MOST_STEPS_PER_CELL = 2 + DIRECTIONS.length;
const NOBODY = -1;

/** One thing that the recursion did while `cell` was on top of the stack. */
export type Step = { readonly cell: Cell; readonly depth: number } & (
  | { readonly kind: 'called'; readonly caller: Cell | null }
  | { readonly kind: 'returned'; readonly count: number }
  | { readonly kind: 'set-aside' | Obstacle; readonly direction: Direction }
);

/**
 * A recording of the real recursion. Any step can be looked up directly, so going back costs the
 * same as going on. A million cells make nine million steps, hence the typed arrays.
 */
export class Trace implements ConquestObserver {
  readonly size: Size;
  private readonly steps: Int32Array;
  private recorded = 0;
  // By cell. `takenBy` counts the steps up to the one that took the cell, and is 0 if none did.
  private readonly parents: Int32Array;
  private readonly depths: Uint16Array;
  private readonly counts: Int32Array;
  private readonly takenBy: Int32Array;
  /** The cell of each open call, by depth, while recording. */
  private readonly open: number[] = [];

  constructor(
    readonly board: Board,
    start: Cell,
  ) {
    this.size = sizeOf(board);
    const area = areaOf(this.size);
    this.steps = new Int32Array(area * MOST_STEPS_PER_CELL);
    this.parents = new Int32Array(area).fill(NOBODY);
    this.depths = new Uint16Array(area);
    this.counts = new Int32Array(area);
    this.takenBy = new Int32Array(area);
    conquer(board, start, this);
  }

  /** The number of the final step; the first is 0. */
  get last(): number {
    return this.recorded - 1;
  }

  /** A step by its number. */
  stepAt(number: number): Step {
    const code = this.steps[number];
    const [index, kind, direction] = [code >> 6, KINDS[(code >> 3) & 7], DIRECTIONS[code & 7]];
    const frame = { cell: cellAt(this.size, index), depth: this.depths[index] };
    if (kind === 'called') return { ...frame, kind, caller: this.parentOf(frame.cell) };
    if (kind === 'returned') return { ...frame, kind, count: this.counts[index] };
    return { ...frame, kind, direction };
  }

  /** The cell from which another was taken; null for the start. */
  parentOf(cell: Cell): Cell | null {
    const parent = this.parents[indexOf(this.size, cell)];
    return parent === NOBODY ? null : cellAt(this.size, parent);
  }

  /** The indices of the cells from a step's own back to the start. The first `depth` are its stack. */
  pathAt(number: number): number[] {
    const path: number[] = [];
    for (let index = this.steps[number] >> 6; index !== NOBODY; index = this.parents[index]) {
      path.push(index);
    }
    return path;
  }

  /** What has been conquered once a step is done. */
  conquestAt(number: number): Conquest {
    const conquered = new Uint8Array(this.takenBy.length);
    let count = 0;
    for (let index = 0; index < conquered.length; index++) {
      if (this.takenBy[index] === 0 || this.takenBy[index] > number + 1) continue;
      conquered[index] = 1;
      count++;
    }
    return { conquered, count };
  }

  called(cell: Cell, depth: number): void {
    const index = this.record(cell, 'called');
    this.depths[index] = depth;
    this.open[depth] = index;
    // A call at depth 1 is the start, or a cell that was taken when it was set aside.
    if (this.takenBy[index] === 0) this.take(index, depth > 1 ? this.open[depth - 1] : NOBODY);
  }

  refused(cell: Cell, direction: Direction, obstacle: Obstacle): void {
    this.record(cell, obstacle, direction);
  }

  setAside(cell: Cell, direction: Direction): void {
    const index = this.record(cell, 'set-aside', direction);
    this.take(indexOf(this.size, neighbourOf(cell, direction)), index);
  }

  returned(cell: Cell, count: number): void {
    this.counts[this.record(cell, 'returned')] = count;
  }

  /** Packs a step into one number: the cell, three bits of kind and three of direction. */
  private record(cell: Cell, kind: Kind, direction: Direction = 'N'): number {
    const index = indexOf(this.size, cell);
    this.steps[this.recorded++] =
      (index << 6) | (KINDS.indexOf(kind) << 3) | DIRECTIONS.indexOf(direction);
    return index;
  }

  private take(index: number, parent: number): void {
    this.parents[index] = parent;
    this.takenBy[index] = this.recorded;
  }
}
