import fc from 'fast-check';
import { indexOf } from '../../grid';
import { choices, holds } from '../../testing/arbitraries';
import { allDeer } from '../../testing/boards';
import { sizeOf } from '../board';
import { DEPTH_BUDGET } from '../conquest';
import { conquerFast } from '../fast/fast-conquest';
import { Trace, conquestAt, pathAt, stepAt, traceConquest } from './trace';

const stepsOf = (trace: Trace) => Array.from(trace.steps, (_, number) => stepAt(trace, number));

describe('traceConquest', () => {
  it('records each call, refusal and return in order', () => {
    const steps = stepsOf(traceConquest(['WD', 'WL'], { row: 1, column: 1 }));
    expect(steps.map(({ kind, depth }) => `${depth} ${kind}`).join(', ')).toBe(
      '1 called, 1 edge, 1 edge, ' +
        '2 called, 2 edge, 2 edge, 2 edge, 2 edge, 2 stronger, 2 own-kind, 2 taken, 2 edge, 2 returned, ' +
        '1 stronger, 1 own-kind, 1 edge, 1 edge, 1 edge, 1 returned',
    );
    expect(steps.at(-1)).toEqual(jasmine.objectContaining({ count: 2, caller: null }));
  });

  it('gives, at any step, the stack and the cells that playing up to it would', () => {
    holds(
      fc.property(choices(6), ({ board, cell }) => {
        const trace = traceConquest(board, cell);
        const stack: number[] = [];
        let taken = 0;
        stepsOf(trace).forEach((step, number) => {
          if (step.kind === 'called') {
            stack.unshift(indexOf(sizeOf(board), step.cell));
            taken++;
          }
          throwUnless([pathAt(trace, number), step.depth]).toEqual([stack, stack.length]);
          throwUnless(conquestAt(trace, number).count).toBe(taken);
          if (step.kind === 'returned') stack.shift();
        });
        throwUnless(conquestAt(trace, trace.steps.length - 1)).toEqual(conquerFast(board, cell));
      }),
      40,
    );
  });

  it('resumes cells beyond the depth budget from a fresh stack, still linked to the start', () => {
    const trace = traceConquest(allDeer({ width: 50, height: 50 }), { row: 1, column: 1 });
    const steps = stepsOf(trace);
    const resumed = steps.findIndex(
      ({ kind, depth }, at) => at > 0 && kind === 'called' && depth === 1,
    );
    expect(Math.max(...trace.depths)).toBe(DEPTH_BUDGET);
    expect(steps.some(({ kind }) => kind === 'set-aside')).toBeTrue();
    expect(pathAt(trace, resumed).length).toBe(DEPTH_BUDGET + 1);
    expect(pathAt(trace, resumed).at(-1)).toBe(0);
    expect(conquestAt(trace, steps.length - 1).count).toBe(2500);
  });
});
