import { ANIMALS, animalOf, preyOf } from './animal';
import { describeCount, explainNothingTaken } from './text/narration';

describe('the animals', () => {
  const wins = ['LT', 'LW', 'LD', 'TW', 'TD', 'WD'];
  for (const attacker of 'LTWD') {
    for (const defender of 'LTWD') {
      const expected = wins.includes(attacker + defender);
      it(`${attacker} ${expected ? 'defeats' : 'does not defeat'} ${defender}`, () => {
        expect(animalOf(attacker).defeats(animalOf(defender))).toBe(expected);
      });
    }
  }

  it('are listed strongest first', () => {
    expect(ANIMALS.map((animal) => preyOf(animal).length)).toEqual([3, 2, 1, 0]);
  });

  it('include no Bear', () => {
    expect(() => animalOf('B')).toThrowError(/letter B/);
  });

  it('have their results put into words', () => {
    expect(describeCount(58)).toBe('58 cells: its own and 57 taken');
    expect(describeCount(1)).toBe('1 cell: its own and none taken');
    expect(explainNothingTaken(animalOf('D'))).toBe('A Deer defeats nobody.');
    expect(explainNothingTaken(animalOf('T'))).toBe('No Wolf or Deer stands next to it.');
  });
});
