import fc from 'fast-check';
import { holds, waitingWorlds } from '../../testing/arbitraries';
import { parByEnumerating, parsByPlacing, shareLine } from '../../testing/par-oracles';
import { clashesOf, exposureTest } from '../marks';
import { Square, World, randomWorld, sameSquare } from '../world';
import { advise } from './advice';
import { nextHint } from './hint';
import { WorkMeter } from './work-meter';

const sees = (a: Square, b: Square) => !sameSquare(a, b) && shareLine(a, b);

/** A world, and marks on some of its Roundies. */
const marked = waitingWorlds(6, 10).chain((world) =>
  fc.tuple(
    fc.constant(world),
    fc.shuffledSubarray([...world.roundies] as Square[], {
      maxLength: Math.min(3, world.roundies.length),
    }),
  ),
);

/** The most survivors of any placement, with some squares kept. */
function bestKeeping({ size, roundies }: World, kept: readonly Square[]): number {
  if (kept.some((a) => kept.some((b) => sees(a, b)))) return 0;
  const isClear = (square: Square) => !kept.some((mark) => sees(mark, square));
  return Math.max(
    ...parsByPlacing(size, roundies).map(({ square }) =>
      parByEnumerating([...roundies, square].filter(isClear)),
    ),
  );
}

describe('marks', () => {
  it('expose the squares that they see, and clash where they see each other', () => {
    holds(
      fc.property(marked, ([{ roundies }, marks]) => {
        const seen = (square: Square) => marks.some((mark) => sees(mark, square));
        throwUnless(roundies.map(exposureTest(marks))).toEqual(roundies.map(seen));
        throwUnless(new Set(clashesOf(marks).flat())).toEqual(new Set(marks.filter(seen)));
      }),
    );
  });
});

describe('a hint before the placement', () => {
  it('names a mark that cannot stay exactly when the marks cost a survivor', () => {
    holds(
      fc.property(marked, ([world, marks]) => {
        const target = bestKeeping(world, []);
        const hint = nextHint(world, marks, advise(world, marks));
        throwUnless(hint.type === 'drop').toBe(bestKeeping(world, marks) < target);
        if (hint.type !== 'drop') return;
        throwUnless(marks.some((mark) => sameSquare(mark, hint.square))).toBeTrue();
        throwUnless(hint.alone).toBe(bestKeeping(world, [hint.square]) < target);
      }),
      100,
    );
  });

  it('leads from any marks, one Roundy at a time, to a best square', () => {
    holds(
      fc.property(marked, ([world, first]) => {
        let marks = first;
        for (;;) {
          const hint = nextHint(world, marks, advise(world, marks));
          const { square } = hint;
          if (hint.type === 'place') {
            const target = bestKeeping(world, []);
            throwUnless(marks.length + Number(hint.gains)).toBe(target);
            throwUnless(parByEnumerating([...world.roundies, square])).toBe(target);
            return throwUnless(marks.some((mark) => sees(mark, square))).toBe(!hint.gains);
          }
          if (hint.type === 'keep') {
            const open = world.roundies.filter((one) => !marks.some((mark) => sees(mark, one)));
            throwUnless(hint.rivals).toBe(open.filter((one) => sees(one, square)).length);
            marks = [...marks, square];
          } else marks = marks.filter((mark) => !sameSquare(mark, square));
        }
      }),
      100,
    );
  });

  it('holds nothing against a mark where it can prove nothing', () => {
    const world = randomWorld('a', { width: 200, height: 200 }, 600);
    const marks = world.roundies.slice(0, 1);
    const hint = nextHint(world, marks, advise(world, marks, new WorkMeter(1_000)));
    expect([hint.type, hint.optimal]).toEqual(['keep', false]);
  });
});
