// The same recursion as in `conquest.ts`, tuned for a million cells: a call takes whole runs of
// prey in a block of 32 cells, where the readable one takes a single cell.
import { Cell } from '../../grid';
import { Board, animalAt, sizeOf } from '../board';
import { Conquest, DEPTH_BUDGET } from '../conquest';
import { CellSet, LEFTMOST, RIGHTMOST, overlap, widen } from './cell-set';

/** A conquest under way. */
interface Field {
  readonly prey: CellSet;
  readonly taken: CellSet;
  /** Blocks that were reached too deep in the recursion to go on from. */
  readonly waiting: number[];
}

/** Extends the cells just taken in a block to whole runs, and goes on into the blocks around it. */
function conquerFrom(field: Field, block: number, depth: number): void {
  const { prey, taken, waiting } = field;
  if (depth > DEPTH_BUDGET) {
    waiting.push(block);
    return;
  }
  const cells = taken.extendRuns(prey, block);
  const above = block - taken.stride;
  const below = block + taken.stride;
  // Widening by one cell each way brings in the diagonals.
  if (taken.addFrom(prey, above, widen(cells))) conquerFrom(field, above, depth + 1);
  if (taken.addFrom(prey, below, widen(cells))) conquerFrom(field, below, depth + 1);
  // A cell at either end of its block also touches the three blocks on that side.
  for (let level = above; overlap(cells, LEFTMOST) && level <= below; level += taken.stride) {
    if (taken.addFrom(prey, level - 1, RIGHTMOST)) conquerFrom(field, level - 1, depth + 1);
  }
  for (let level = above; overlap(cells, RIGHTMOST) && level <= below; level += taken.stride) {
    if (taken.addFrom(prey, level + 1, LEFTMOST)) conquerFrom(field, level + 1, depth + 1);
  }
}

/** What the animal on a cell conquers. */
export function conquerFast(board: Board, start: Cell): Conquest {
  const prey = CellSet.ofPrey(board, animalAt(board, start));
  const taken = new CellSet(sizeOf(board));
  // The chosen cell counts as prey, so that the first call is like any other.
  prey.add(start);
  const field = { prey, taken, waiting: [taken.add(start)] };
  for (let block; (block = field.waiting.pop());) conquerFrom(field, block, 1);
  return { conquered: taken.toMask(), count: taken.count() };
}
