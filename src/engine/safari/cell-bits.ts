// Converts between a byte per cell and a bit per cell, for the tuned conquest.
import { Size } from '../grid';
import { Animal, preyOf } from './animal';
import { Board, sizeOf } from './board';

export const CELLS_PER_WORD = 32;
const ASCII_CODES = 128;

/** Where a row, counted from 1, starts among the words. */
type FirstWordOf = (row: number) => number;

/** 1 at the code of each letter that the predator defeats. The classes are asked once per kind. */
export function preyTable(predator: Animal): Uint8Array {
  const table = new Uint8Array(ASCII_CODES);
  for (const { letter } of preyOf(predator)) table[letter.charCodeAt(0)] = 1;
  return table;
}

/** Sets a bit for each cell whose letter the table marks. */
export function packPrey(
  board: Board,
  isPrey: Uint8Array,
  words: Int32Array,
  firstWordOf: FirstWordOf,
): void {
  const encoder = new TextEncoder();
  // Rounded up to whole words. The spare bytes stay 0, which is nobody's letter.
  const codes = new Uint8Array(Math.ceil(sizeOf(board).width / CELLS_PER_WORD) * CELLS_PER_WORD);
  const quads = new DataView(codes.buffer);
  board.forEach((letters, index) => {
    encoder.encodeInto(letters, codes);
    packRow(quads, isPrey, words, firstWordOf(index + 1));
  });
}

/** Reads four letters at a time, since the loop would otherwise cost more than the look-ups. */
function packRow(codes: DataView, isPrey: Uint8Array, words: Int32Array, firstWord: number): void {
  const length = codes.byteLength;
  for (let column = 0, word = firstWord; column < length; column += CELLS_PER_WORD, word++) {
    let cells = 0;
    for (let bit = 0; bit < CELLS_PER_WORD; bit += 4) {
      const quad = codes.getInt32(column + bit, true);
      const nibble =
        isPrey[quad & 0xff] |
        (isPrey[(quad >>> 8) & 0xff] << 1) |
        (isPrey[(quad >>> 16) & 0xff] << 2) |
        (isPrey[quad >>> 24] << 3);
      cells |= nibble << bit;
    }
    words[word] = cells;
  }
}

/** Writes a 1 into the mask for each set bit, in reading order, and returns how many there are. */
export function unpackCells(
  words: Int32Array,
  firstWordOf: FirstWordOf,
  { width, height }: Size,
  mask: Uint8Array,
): number {
  const wordsPerRow = Math.ceil(width / CELLS_PER_WORD);
  const line = new Uint8Array(wordsPerRow * CELLS_PER_WORD);
  const [quads, cells] = [new DataView(line.buffer), line.subarray(0, width)];
  let count = 0;
  for (let row = 1; row <= height; row++) {
    count += unpackRow(words, firstWordOf(row), quads);
    mask.set(cells, (row - 1) * width);
  }
  return count;
}

function unpackRow(words: Int32Array, firstWord: number, line: DataView): number {
  const length = line.byteLength;
  let count = 0;
  for (let column = 0, word = firstWord; column < length; column += CELLS_PER_WORD, word++) {
    const cells = words[word];
    let sums = 0;
    for (let bit = 0; bit < CELLS_PER_WORD; bit += 4) {
      // The product holds the four bits again at every seventh place, which puts one in each byte.
      const quad = Math.imul((cells >>> bit) & 0xf, 0x00204081) & 0x01010101;
      line.setInt32(column + bit, quad, true);
      sums += quad;
    }
    // This product adds the four bytes up in the top one.
    count += Math.imul(sums, 0x01010101) >>> 24;
  }
  return count;
}
