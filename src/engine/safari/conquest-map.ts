import { COMPASS, Cell, DIRECTIONS, areaOf, cellAt } from '../grid';
import { ANIMALS, preyOf } from './animal';
import { Board, sizeOf } from './board';
import { preyTable } from './cell-bits';
import { Regions, findRegions } from './regions';

/** What every start on a board would conquer. */
export interface ConquestMap {
  /** The conquered cells for each start, in reading order. */
  readonly counts: Int32Array;
  /** The start that conquers most: the first in reading order on a tie. */
  readonly best: Cell;
  readonly most: number;
}

/**
 * An animal conquers its own cell and every region of its prey that it touches. The regions are the
 * same for all of a kind, so they are found once per kind and the time is linear in the cells.
 */
export function mapConquests(board: Board): ConquestMap {
  const size = sizeOf(board);
  const counts = new Int32Array(areaOf(size)).fill(1);
  // A frame of cells that hold nobody saves every test for the edge.
  const stride = size.width + 2;
  const codes = new Uint8Array(stride * (size.height + 2));
  const encoder = new TextEncoder();
  board.forEach((letters, row) => {
    encoder.encodeInto(letters, codes.subarray((row + 1) * stride + 1));
  });

  for (const predator of ANIMALS.filter((animal) => preyOf(animal).length > 0)) {
    const regions = findRegions(codes, stride, preyTable(predator));
    addTouchedRegions(counts, codes, stride, predator.letter.charCodeAt(0), regions);
  }

  let best = 0;
  for (let index = 1; index < counts.length; index++) {
    if (counts[index] > counts[best]) best = index;
  }
  return { counts, best: cellAt(size, best), most: counts[best] };
}

/** Adds to the count of each animal of one kind the sizes of the regions around it. */
function addTouchedRegions(
  counts: Int32Array,
  codes: Uint8Array,
  stride: number,
  predatorCode: number,
  { labels, sizes }: Regions,
): void {
  const steps = DIRECTIONS.map((way) => COMPASS[way].down * stride + COMPASS[way].across);
  // A region may touch a cell on several sides, and must count once.
  const lastCountedFor = new Int32Array(sizes.length);
  const width = stride - 2;
  for (let index = 0, cell = stride + 1; index < counts.length; cell += stride - width) {
    for (const rowEnd = index + width; index < rowEnd; index++, cell++) {
      if (codes[cell] !== predatorCode) continue;
      let taken = 0;
      for (const step of steps) {
        const region = labels[cell + step];
        // A product and not a branch: on a random board the processor would guess wrong too often.
        taken += sizes[region] * Number(lastCountedFor[region] !== cell);
        lastCountedFor[region] = cell;
      }
      counts[index] += taken;
    }
  }
}
