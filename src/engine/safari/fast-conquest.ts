import { Cell, areaOf } from '../grid';
import { Board, animalAt, sizeOf } from './board';
import { Conquest, DEPTH_BUDGET } from './conquest';
import { CELLS_PER_WORD, packPrey, preyTable, unpackCells } from './cell-bits';

/** A word's lowest bit is its leftmost cell. */
const LEFTMOST = 1;
const RIGHTMOST = 1 << (CELLS_PER_WORD - 1);

/**
 * The same conquest as the readable `conquer`, tuned for a million cells. It is the same recursion,
 * but a call takes whole runs of prey among 32 cells of a row, held as the bits of a word.
 */
export function conquerFast(board: Board, start: Cell): Conquest {
  const size = sizeOf(board);
  // An empty word between rows, and an empty row above and below, save every test for the edge.
  const stride = Math.ceil(size.width / CELLS_PER_WORD) + 1;
  const firstWordOf = (row: number): number => row * stride + 1;
  const prey = new Int32Array(firstWordOf(size.height + 2));
  packPrey(board, preyTable(animalAt(board, start)), prey, firstWordOf);

  // The chosen cell counts as prey, so that the first call is like any other.
  const startWord = firstWordOf(start.row) + Math.floor((start.column - 1) / CELLS_PER_WORD);
  const startBit = LEFTMOST << ((start.column - 1) % CELLS_PER_WORD);
  prey[startWord] |= startBit;

  const standing = prey.slice();
  takeAll(standing, stride, startWord, startBit);

  const taken = prey.map((cells, word) => cells & ~standing[word]);
  const conquered = new Uint8Array(areaOf(size));
  return { conquered, count: unpackCells(taken, firstWordOf, size, conquered) };
}

/** Clears every bit of the standing prey that is connected to the starting bit. */
function takeAll(standing: Int32Array, stride: number, startWord: number, startBit: number): void {
  const waiting = [{ word: startWord, reached: startBit }];

  /** Takes the prey that was reached in one word, and goes on into the eight words around it. */
  function conquerFrom(word: number, reached: number, depth: number): void {
    if (depth > DEPTH_BUDGET) {
      // Going deeper could overflow the stack, so these cells wait for a fresh one.
      waiting.push({ word, reached });
      return;
    }
    const taken = runsThrough(reached & standing[word], standing[word]);
    standing[word] ^= taken;

    // Widening by one cell each way is what brings in the diagonals.
    const around = taken | (taken << 1) | (taken >>> 1);
    if (standing[word - stride] & around) conquerFrom(word - stride, around, depth + 1);
    if (standing[word + stride] & around) conquerFrom(word + stride, around, depth + 1);
    if (!(taken & (LEFTMOST | RIGHTMOST))) return;
    for (let level = word - stride; level <= word + stride; level += stride) {
      if (taken & LEFTMOST && standing[level - 1] & RIGHTMOST) {
        conquerFrom(level - 1, RIGHTMOST, depth + 1);
      }
      if (taken & RIGHTMOST && standing[level + 1] & LEFTMOST) {
        conquerFrom(level + 1, LEFTMOST, depth + 1);
      }
    }
  }

  for (let next = waiting.pop(); next; next = waiting.pop()) {
    conquerFrom(next.word, next.reached, 1);
  }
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
