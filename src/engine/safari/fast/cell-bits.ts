// Converts between a byte per cell and a bit per cell, for the tuned conquest.
import { Size, areaOf } from '../../grid';
import { ANIMALS, Animal, preyOf } from '../animal';
import { Board, sizeOf } from '../board';

export const CELLS_PER_WORD = 32;
const ASCII_CODES = 128;

/** For each byte, its eight bits as a byte each. A double is merely the widest thing to copy. */
const SPREAD_BITS = new Float64Array(
  Uint8Array.from({ length: 256 * 8 }, (_, at) => (Math.floor(at / 8) >> (at % 8)) & 1).buffer,
);

/** Where a row, counted from 1, starts among the words. */
type FirstWordOf = (row: number) => number;

/** How many words a row fills, the last one perhaps in part. */
export function wordsPerRow({ width }: Size): number {
  return Math.ceil(width / CELLS_PER_WORD);
}

/** 1 at the code of each letter that the predator defeats. The classes are asked once per kind. */
export function preyTable(predator: Animal): Uint8Array {
  const table = new Uint8Array(ASCII_CODES);
  for (const { letter } of preyOf(predator)) table[letter.charCodeAt(0)] = 1;
  return table;
}

/** Sets a bit for each cell that holds the predator's prey. */
export function packPrey(
  board: Board,
  predator: Animal,
  words: Int32Array,
  firstWordOf: FirstWordOf,
): void {
  const bitsOfPair = pairTable(predator);
  const encoder = new TextEncoder();
  // Rounded up to whole words. The spare bytes stay 0, which is nobody's letter.
  const codes = new Uint8Array(wordsPerRow(sizeOf(board)) * CELLS_PER_WORD);
  const view = new DataView(codes.buffer);
  board.forEach((letters, index) => {
    encoder.encodeInto(letters, codes);
    packRow(view, bitsOfPair, words, firstWordOf(index + 1));
  });
}

/** The two bits for any two codes side by side, which halves the look-ups. */
function pairTable(predator: Animal): Uint8Array {
  const isPrey = preyTable(predator);
  const codes = [0, ...ANIMALS.map(({ letter }) => letter.charCodeAt(0))];
  const table = new Uint8Array(ASCII_CODES << 8);
  for (const left of codes) {
    for (const right of codes) table[left | (right << 8)] = isPrey[left] | (isPrey[right] << 1);
  }
  return table;
}

/** Turns one row's codes into words, from the `first` word on. */
function packRow(codes: DataView, bitsOfPair: Uint8Array, words: Int32Array, first: number): void {
  const length = codes.byteLength;
  for (let column = 0, word = first; column < length; column += CELLS_PER_WORD, word++) {
    let cells = 0;
    // Eight letters a turn, since the loop would otherwise cost more than the look-ups.
    for (let bit = 0; bit < CELLS_PER_WORD; bit += 8) {
      const left = codes.getInt32(column + bit, true);
      const right = codes.getInt32(column + bit + 4, true);
      const byte =
        bitsOfPair[left & 0xffff] |
        (bitsOfPair[left >>> 16] << 2) |
        (bitsOfPair[right & 0xffff] << 4) |
        (bitsOfPair[right >>> 16] << 6);
      cells |= byte << bit;
    }
    words[word] = cells;
  }
}

/** A byte for each cell in reading order: 1 where its bit is set. */
export function unpackCells(words: Int32Array, firstWordOf: FirstWordOf, size: Size): Uint8Array {
  const mask = new Uint8Array(areaOf(size));
  const line = new Float64Array((wordsPerRow(size) * CELLS_PER_WORD) / 8);
  const cells = new Uint8Array(line.buffer, 0, size.width);
  for (let row = 1; row <= size.height; row++) {
    unpackRow(words, firstWordOf(row), line);
    mask.set(cells, (row - 1) * size.width);
  }
  return mask;
}

/** Turns one row's words into bytes, eight at a time. */
function unpackRow(words: Int32Array, first: number, line: Float64Array): void {
  for (let at = 0, word = first; at < line.length; at += 4, word++) {
    const cells = words[word];
    line[at] = SPREAD_BITS[cells & 0xff];
    line[at + 1] = SPREAD_BITS[(cells >>> 8) & 0xff];
    line[at + 2] = SPREAD_BITS[(cells >>> 16) & 0xff];
    line[at + 3] = SPREAD_BITS[cells >>> 24];
  }
}

/** How many bits are set. Each word adds its own up in pairs, then in fours, then in bytes. */
export function countCells(words: Int32Array): number {
  let count = 0;
  for (let word = words.length - 1; word >= 0; word--) {
    const pairs = words[word] - ((words[word] >>> 1) & 0x55555555);
    const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
