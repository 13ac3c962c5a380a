import fc from 'fast-check';
import { choices, holds } from '../testing/arbitraries';
import { allDeer, mazeOfRows } from '../testing/boards';
import { animalOf } from './animal';
import { conquer } from './conquest';
import { EXAMPLE_BOARD, EXAMPLE_CELL } from './example';
import { Choice } from './game';
import { boardAfter } from './text/printout';

/** Sweeps the whole board until nothing changes. It shares no code with the conquest. */
function bruteForce({ board, cell }: Choice): string[] {
  const rank = (letter: string) => 'DWTL'.indexOf(letter);
  const after = board.map((row) => [...row]);
  const strength = rank(after[cell.row - 1][cell.column - 1]);
  after[cell.row - 1][cell.column - 1] = '-';
  for (let changed = true; changed;) {
    changed = false;
    after.forEach((row, r) =>
      row.forEach((letter, c) => {
        const touches = [-1, 0, 1].some((dr) =>
          [-1, 0, 1].some((dc) => after[r + dr]?.[c + dc] === '-'),
        );
        if (letter === '-' || rank(letter) >= strength || !touches) return;
        row[c] = '-';
        changed = true;
      }),
    );
  }
  return after.map((row) => row.join(''));
}

describe('conquer', () => {
  it('gives the worked example, cell for cell', () => {
    const conquest = conquer(EXAMPLE_BOARD, EXAMPLE_CELL);
    expect(conquest.count).toBe(58);
    expect(boardAfter(EXAMPLE_BOARD, conquest)).toEqual([
      'TLL-TL-LDL',
      'T-T----LLT',
      '-LT---TT-L',
      '--T---L-TL',
      '-L--------',
      '----T--L--',
      '-L--T-LL--',
      'T----L---T',
      '--TTTT-TT-',
      'LL-TL-----',
    ]);
  });

  it('agrees with brute force on boards of any shape', () => {
    holds(
      fc.property(choices(12), (choice) => {
        const conquest = conquer(choice.board, choice.cell);
        const expected = bruteForce(choice);
        throwUnless(boardAfter(choice.board, conquest)).toEqual(expected);
        throwUnless(conquest.count).toBe(expected.join('').split('-').length - 1);
      }),
    );
  });

  it('leaves each fight to the chosen animal’s own class', () => {
    spyOn(animalOf('D'), 'defeats').and.callFake((other) => other.name === 'Lion');
    const board = ['DLL', 'TTW'];
    expect(boardAfter(board, conquer(board, { row: 1, column: 1 }))).toEqual(['---', 'TTW']);
  });

  it('finishes among a million Deer, and in a maze one cell wide', () => {
    const size = { width: 1000, height: 1000 };
    const corner = { row: 1, column: 1 };
    expect(conquer(allDeer(size), corner).count).toBe(1_000_000);
    expect(conquer(mazeOfRows(size), corner).count).toBe(500 * 1000 + 500);
  });
});
