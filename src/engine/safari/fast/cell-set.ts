import { Cell, Size } from '../../grid';
import { Animal } from '../animal';
import { Board, sizeOf } from '../board';
import { BLOCK_WIDTH, packRows, preyTable, unpackRows } from './cell-bytes';

/** Some of the cells of one block, a bit for each. The lowest bit is the leftmost cell. */
export type Cells = number;

export const NO_CELLS: Cells = 0;
export const LEFTMOST: Cells = 1;
export const RIGHTMOST: Cells = 1 << (BLOCK_WIDTH - 1);

/** Whether two choices of a block's cells have one in common. */
export function overlap(a: Cells, b: Cells): boolean {
  return (a & b) !== 0;
}

/** The same cells, and those to their left and right. */
export function widen(cells: Cells): Cells {
  return cells | (cells << 1) | (cells >>> 1);
}

/**
 * A set of a board's cells, held as numbered blocks of 32 cells of a row. Empty blocks frame the
 * board, so that every block on it has eight neighbours and nothing tests for the edge.
 */
export class CellSet {
  /** What to add to a block's number to get the block below it. */
  readonly stride: number;
  private readonly blocks: Int32Array;

  constructor(private readonly size: Size) {
    this.stride = Math.ceil(size.width / BLOCK_WIDTH) + 1;
    this.blocks = new Int32Array((size.height + 2) * this.stride + 1);
  }

  /** The cells that hold an animal's prey. */
  static ofPrey(board: Board, predator: Animal): CellSet {
    const set = new CellSet(sizeOf(board));
    packRows(board, preyTable(predator), set.blocks, set.stride);
    return set;
  }

  /** Where a cell of the board is held. */
  locate({ row, column }: Cell): [block: number, cells: Cells] {
    const block = row * this.stride + Math.ceil(column / BLOCK_WIDTH);
    return [block, LEFTMOST << ((column - 1) % BLOCK_WIDTH)];
  }

  /** Adds some cells of a block, and returns all that the set now has there. */
  add(block: number, cells: Cells): Cells {
    return (this.blocks[block] |= cells);
  }

  /** Whether the set has any of these cells of a block. */
  hasAny(block: number, cells: Cells): boolean {
    return overlap(this.blocks[block], cells);
  }

  /** Removes and returns each unbroken run of members, within a block, that has one of the cells. */
  removeRuns(block: number, cells: Cells): Cells {
    const members = this.blocks[block];
    let runs = members & cells;
    // Rightwards: adding a cell's bit to its run carries through every bit up to the run's end.
    runs |= ((members + runs) ^ members) & members;
    // Leftwards: jump 1, 2, 4… cells at a time, to where `unbroken` shows no gap on the way.
    for (let jump = 1, unbroken = members; (runs >>> 1) & members & ~runs; jump *= 2) {
      runs |= unbroken & (runs >>> jump);
      unbroken &= unbroken >>> jump;
    }
    this.blocks[block] = members & ~runs;
    return runs;
  }

  /** How many cells the set has. Each block adds up its bits in pairs, then fours, then bytes. */
  count(): number {
    const { blocks } = this;
    let count = 0;
    for (let block = blocks.length - 1; block >= 0; block--) {
      const pairs = blocks[block] - ((blocks[block] >>> 1) & 0x55555555);
      const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
      count += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return count;
  }

  /** A byte for each cell of the board, in reading order: 1 for a member. */
  toMask(): Uint8Array {
    return unpackRows(this.blocks, this.stride, this.size);
  }
}
