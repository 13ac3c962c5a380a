import fc from 'fast-check';
import { cellAt, indexOf } from '../../grid';
import { choices, holds, messageOf, valueOf } from '../../testing/arbitraries';
import { allDeer } from '../../testing/boards';
import { sizeOf } from '../board';
import { DEPTH_BUDGET } from '../conquest';
import { EXAMPLE_BOARD, EXAMPLE_CELL } from '../example';
import { conquerFast } from '../fast/fast-conquest';
import { parseLesson } from './lessons';
import {
  Stride,
  Trace,
  conquestAt,
  countAt,
  setsAside,
  stackAt,
  stepAt,
  strideFrom,
  traceConquest,
} from './trace';

const stepsOf = (trace: Trace) => Array.from(trace.steps, (_, number) => stepAt(trace, number));

describe('traceConquest', () => {
  it('takes the worked example in 636 steps, or in 229 without its refusals', () => {
    const trace = traceConquest(EXAMPLE_BOARD, EXAMPLE_CELL);
    let presses = 0;
    for (let at = 0; at < trace.steps.length - 1; presses++) at = strideFrom(trace, at, 'event', 1);
    expect([trace.steps.length - 1, presses]).toEqual([636, 229]);
  });

  it('records each call, refusal and return in order', () => {
    const steps = stepsOf(traceConquest(['WD', 'WL'], { row: 1, column: 1 }));
    expect(steps.map(({ kind, depth }) => `${depth} ${kind}`).join(', ')).toBe(
      '1 called, 1 edge, 1 edge, 1 calls, ' +
        '2 called, 2 edge, 2 edge, 2 edge, 2 edge, 2 stronger, 2 own-kind, 2 taken, 2 edge, 2 returned, ' +
        '1 adds, 1 stronger, 1 own-kind, 1 edge, 1 edge, 1 edge, 1 returned',
    );
    expect(steps.at(-1)).toEqual(jasmine.objectContaining({ count: 2, caller: null }));
  });

  it('gives, at any step, the stack, the counts and the cells that playing up to it would', () => {
    holds(
      fc.property(choices(6), ({ board, cell }) => {
        const trace = traceConquest(board, cell);
        const stack: number[] = [];
        const counts: number[] = [];
        let [taken, returned] = [0, 0];
        stepsOf(trace).forEach((step, number) => {
          if (step.kind === 'called') {
            stack.unshift(indexOf(sizeOf(board), step.cell));
            counts.unshift(1);
            taken++;
          }
          if (step.kind === 'adds') counts[0] += returned;
          throwUnless(
            stack.map((index) => countAt(trace, cellAt(sizeOf(board), index), number)),
          ).toEqual(counts);
          throwUnless([stackAt(trace, number), step.depth]).toEqual([stack, stack.length]);
          throwUnless(conquestAt(trace, number).count).toBe(taken);
          if (step.kind !== 'returned') return;
          stack.shift();
          returned = counts.shift() ?? 0;
        });
        throwUnless(conquestAt(trace, trace.steps.length - 1)).toEqual(conquerFast(board, cell));
      }),
      40,
    );
  });

  it('strides as a debugger does, both ways, and stops at the ends', () => {
    const trace = traceConquest(['WD', 'WL'], { row: 1, column: 1 });
    const from = (step: number, stride: Stride) =>
      [1, -1].map((by) => strideFrom(trace, step, stride, by as 1 | -1));
    // The steps are those of the first spec: the second call begins at 4, and returns at 13.
    expect(from(0, 'event')).toEqual([3, 0]);
    expect(from(8, 'event')).toEqual([13, 4]);
    expect(from(1, 'call')).toEqual([4, 0]);
    expect(from(8, 'call')).toEqual([20, 4]);
    expect(from(8, 'out')).toEqual([14, 3]);
    expect(from(14, 'out')).toEqual([20, 0]);
  });

  it('has lessons that show what they say', () => {
    const callsOf = (id: string) => {
      const { board, cell } = valueOf(parseLesson(id));
      return stepsOf(traceConquest(board, cell)).flatMap((step) =>
        step.kind === 'calls' ? `${step.depth}${step.direction}` : [],
      );
    };
    expect(callsOf('chain')).toEqual(['1E', '2E']);
    expect(callsOf('branch')).toEqual(['1NE', '1S', '2W', '1NW']);
    expect(callsOf('diagonal')).toEqual(['1SE', '2SE']);
    expect(callsOf('ring')).toEqual(['1E', '2SE', '3SW', '4NW']);
    expect(messageOf(parseLesson('x'))).toContain('chain, branch');
  });

  it('resumes cells beyond the depth budget from a fresh stack, which holds none of the calls before', () => {
    const trace = traceConquest(allDeer({ width: 50, height: 50 }), { row: 1, column: 1 });
    const steps = stepsOf(trace);
    const resumed = steps.findIndex(
      ({ kind, depth }, at) => at > 0 && kind === 'called' && depth === 1,
    );
    expect(Math.max(...trace.depths)).toBe(DEPTH_BUDGET);
    expect(steps.some(({ kind }) => kind === 'set-aside')).toBeTrue();
    expect(stackAt(trace, resumed).length).toBe(1);
    expect([
      setsAside(trace),
      setsAside(traceConquest(['LD', 'DD'], { row: 1, column: 1 })),
    ]).toEqual([true, false]);
    expect(conquestAt(trace, steps.length - 1).count).toBe(2500);
  });
});
