import { allDeer } from '../../testing/boards';
import { ANIMALS } from '../animal';
import { animalAt } from '../board';
import { conquestOf } from './conquest-of';

describe('conquestOf', () => {
  const corner = { row: 1, column: 1 };

  /** The readable recursion asks the attacker about each cell, and the tuned one about each kind. */
  function conquerAndCountFights(width: number, height: number) {
    const board = allDeer({ width, height });
    const defeats = spyOn(animalAt(board, corner), 'defeats').and.callThrough();
    return { count: conquestOf(board, corner).count, fights: defeats.calls.count() };
  }

  it('fights for every cell of an ordinary board', () => {
    expect(conquerAndCountFights(100, 100)).toEqual({ count: 10_000, fights: 9_999 });
  });

  it('takes a large board by the tuned recursion', () => {
    expect(conquerAndCountFights(101, 100)).toEqual({ count: 10_100, fights: ANIMALS.length });
  });
});
