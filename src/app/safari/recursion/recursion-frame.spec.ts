import { traceConquest } from '@engine/safari/trace/trace';
import { allDeer } from '@engine/testing/boards';
import { recursionFrame } from './recursion-frame';

describe('recursionFrame', () => {
  const corner = { row: 1, column: 1 };

  it('tells each kind of step in words', () => {
    const trace = traceConquest(['WD', 'WL'], corner);
    expect(
      [0, 1, 3, 8, 9, 10, 12, 18].map((step) => recursionFrame(trace, step).narration),
    ).toEqual([
      'The first call is conquerFrom([1,1]): the Wolf has its own cell.',
      '[1,1] looks north: that is the edge of the board.',
      'The Wolf defeats the Deer, so [1,1] calls conquerFrom([1,2]).',
      '[1,2] looks south: the Lion at [2,2] is stronger than the Wolf.',
      '[1,2] looks south-west: [2,1] holds a Wolf, its own kind.',
      '[1,2] looks west: [1,1] is already taken.',
      'conquerFrom([1,2]) has tried all round, and returns 1 cell to [1,1].',
      'conquerFrom([1,1]) has tried all round, and returns 2 cells. Done. 2 cells: its own and 1 taken.',
    ]);
  });

  it('is open about the cells that wait for a fresh stack', () => {
    const trace = traceConquest(allDeer({ width: 32, height: 32 }), corner);
    const told = Array.from(trace.steps, (_, step) => recursionFrame(trace, step).narration).join(
      '\n',
    );
    expect(told).toMatch(/set aside, as the stack is 1,000 deep[^]*set aside has its turn/);
  });
});
