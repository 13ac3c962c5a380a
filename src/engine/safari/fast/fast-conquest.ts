import { Cell } from '../../grid';
import { Board, animalAt, sizeOf } from '../board';
import { Conquest, DEPTH_BUDGET } from '../conquest';
import { CELLS_PER_WORD, countCells, packPrey, unpackCells, wordsPerRow } from './cell-bits';

/** A word's lowest bit is its leftmost cell. */
const LEFTMOST = 1;
const RIGHTMOST = 1 << (CELLS_PER_WORD - 1);

/** A conquest under way, with a bit for each cell. */
interface Field {
  readonly prey: Int32Array;
  readonly taken: Int32Array;
  /** From a word to the one below it. */
  readonly stride: number;
  /** The words that were set aside at the depth budget. */
  readonly waiting: number[];
}

/**
 * The same conquest as the readable `conquer`, tuned for a million cells. It is the same recursion,
 * but a call takes whole runs of prey among 32 cells of a row, held as the bits of a word.
 */
export function conquerFast(board: Board, start: Cell): Conquest {
  const size = sizeOf(board);
  // An empty word between rows, and an empty row above and below, save every test for the edge.
  const stride = wordsPerRow(size) + 1;
  const firstWordOf = (row: number): number => row * stride + 1;
  const prey = new Int32Array(firstWordOf(size.height + 2));
  packPrey(board, animalAt(board, start), prey, firstWordOf);

  const taken = new Int32Array(prey.length);
  const startWord = firstWordOf(start.row) + Math.floor((start.column - 1) / CELLS_PER_WORD);
  const startBit = LEFTMOST << ((start.column - 1) % CELLS_PER_WORD);
  // The chosen cell counts as prey, so that the first call is like any other.
  prey[startWord] |= startBit;
  taken[startWord] = startBit;
  spread({ prey, taken, stride, waiting: [startWord] });

  return { conquered: unpackCells(taken, firstWordOf, size), count: countCells(taken) };
}

/** Starts the recursion on a fresh stack for as long as any word waits for one. */
function spread(field: Field): void {
  for (let word = field.waiting.pop(); word; word = field.waiting.pop())
    conquerFrom(field, word, 1);
}

/** Extends the cells just taken in a word to whole runs, and goes on into the words around it. */
function conquerFrom(field: Field, word: number, depth: number): void {
  if (depth > DEPTH_BUDGET) {
    // Going deeper could overflow the stack, so this word waits for a fresh one.
    field.waiting.push(word);
    return;
  }
  const { prey, taken, stride } = field;
  const cells = runsThrough(taken[word], prey[word]);
  taken[word] = cells;
  const above = word - stride;
  const below = word + stride;
  // Widening by one cell each way is what brings in the diagonals.
  const around = cells | (cells << 1) | (cells >>> 1);
  if (take(prey, taken, above, around)) conquerFrom(field, above, depth + 1);
  if (take(prey, taken, below, around)) conquerFrom(field, below, depth + 1);
  // Only a cell at either end of its word touches the three words on that side.
  for (let level = above; cells & LEFTMOST && level <= below; level += stride) {
    if (take(prey, taken, level - 1, RIGHTMOST)) conquerFrom(field, level - 1, depth + 1);
  }
  for (let level = above; cells & RIGHTMOST && level <= below; level += stride) {
    if (take(prey, taken, level + 1, LEFTMOST)) conquerFrom(field, level + 1, depth + 1);
  }
}

/** Takes the prey among the reached cells of a word, and says whether any was still standing. */
function take(prey: Int32Array, taken: Int32Array, word: number, reached: number): boolean {
  const won = reached & prey[word] & ~taken[word];
  if (won === 0) return false;
  taken[word] |= won;
  return true;
}

/** The unbroken runs of ones in a word that hold at least one of the seeds. */
function runsThrough(seeds: number, ones: number): number {
  // Adding a seed sends a carry to the high end of its run.
  let runs = seeds | (((ones + seeds) ^ ones) & ones);
  // No carry travels downwards, so that way the reach is doubled until the runs stop growing.
  let bridges = ones;
  for (let reach = 1; (runs >>> 1) & ones & ~runs; reach *= 2) {
    runs |= bridges & (runs >>> reach);
    bridges &= bridges >>> reach;
  }
  return runs;
}
