import { ANIMALS } from '../animal';
import { fightAt } from './fight';
import { stepAt, traceConquest } from './trace';

describe('fightAt', () => {
  function fightsOn(...board: string[]) {
    const trace = traceConquest(board, { row: 1, column: 1 });
    return Array.from(trace.steps).flatMap((_, at) => fightAt(trace, stepAt(trace, at)) ?? []);
  }

  it('has the chosen animal fight every neighbour that is on the board and not yet taken', () => {
    expect(fightsOn('TW', 'TL').map(({ call, isWon }) => `${call} ${isWon}`)).toEqual([
      'Tiger.defeats(Wolf) true',
      'Tiger.defeats(Lion) false',
      'Tiger.defeats(Tiger) false',
      'Tiger.defeats(Lion) false',
      'Tiger.defeats(Tiger) false',
    ]);
  });

  it('names the class in which each kind finds its method', () => {
    for (const animal of ANIMALS) {
      let owner: object = animal;
      while (!Object.hasOwn(owner, 'defeats')) owner = Object.getPrototypeOf(owner);
      expect(fightsOn(`${animal.letter}L`, 'LL')[0].answeredBy).toBe(owner.constructor.name);
    }
  });
});
