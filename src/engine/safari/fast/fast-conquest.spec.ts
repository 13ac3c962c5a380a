import fc from 'fast-check';
import { Cell, areaOf, cellAt } from '../../grid';
import { choices, holds } from '../../testing/arbitraries';
import { allDeer, chequered, mazeOfColumns, mazeOfRows } from '../../testing/boards';
import { animalOf } from '../animal';
import { Board, randomBoard, withAnimal } from '../board';
import { conquer } from '../conquest';
import { EXAMPLE_BOARD, EXAMPLE_CELL } from '../example';
import { conquerFast } from './fast-conquest';

const LARGEST = { width: 1_000, height: 1_000 };
const CORNER = { row: 1, column: 1 };

function agreesWithReadable(board: Board, cell: Cell): boolean {
  const [fast, readable] = [conquerFast(board, cell), conquer(board, cell)];
  return (
    fast.count === readable.count &&
    fast.conquered.length === readable.conquered.length &&
    fast.conquered.every((mark, index) => mark === readable.conquered[index])
  );
}

describe('conquerFast', () => {
  it('conquers 58 cells in the worked example', () => {
    expect(conquerFast(EXAMPLE_BOARD, EXAMPLE_CELL).count).toBe(58);
  });

  it('equals the readable conquest on small boards', () => {
    holds(fc.property(choices(12), ({ board, cell }) => agreesWithReadable(board, cell)));
  });

  for (const width of [2, 31, 32, 33, 63, 64, 65, 97]) {
    it(`equals the readable conquest at a width of ${width}`, () => {
      const size = { width, height: 9 };
      const starts = fc.nat(areaOf(size) - 1).map((index) => cellAt(size, index));
      holds(
        fc.property(fc.string(), starts, (seed, cell) =>
          agreesWithReadable(randomBoard(seed, size), cell),
        ),
        60,
      );
      for (const shape of [allDeer, chequered, mazeOfRows, mazeOfColumns]) {
        expect(agreesWithReadable(shape(size), CORNER))
          .withContext(shape.name)
          .toBeTrue();
      }
    });
  }

  it('follows a run both ways from any start in it, and does not wrap to the next row', () => {
    const rows = ['L'.repeat(64), 'D'.repeat(64), 'L'.repeat(64), 'D'.repeat(64)];
    for (let column = 1; column <= 64; column++) {
      expect(conquerFast(rows, { row: 1, column }).count).toBe(65);
    }
    const ends = [`${'L'.repeat(31)}D`, `D${'L'.repeat(31)}`];
    expect(conquerFast(ends, { row: 1, column: 31 }).count).toBe(2);
  });

  for (const letter of ['L', 'T']) {
    it(`equals the readable conquest for ${letter} on a random board of a million cells`, () => {
      const centre = { row: 500, column: 500 };
      const board = withAnimal(randomBoard('large', LARGEST), [centre], animalOf(letter));
      expect(conquerFast(board, centre).count).toBeGreaterThan(400_000);
      expect(agreesWithReadable(board, centre)).toBeTrue();
    });
  }

  for (const shape of [allDeer, mazeOfRows, mazeOfColumns]) {
    it(`takes every Deer of ${shape.name} at a million cells without overflowing the stack`, () => {
      const board = shape(LARGEST);
      const letters = board.join('');
      const { conquered, count } = conquerFast(board, CORNER);
      expect(count).toBe(letters.replaceAll('L', '').length + 1);
      const isRight = (mark: number, index: number) =>
        mark === Number(index === 0 || letters[index] === 'D');
      expect(conquered.every(isRight)).toBeTrue();
    });
  }
});
