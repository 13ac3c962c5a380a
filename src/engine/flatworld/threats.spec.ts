import fc from 'fast-check';
import { drawnWorld, holds, worlds } from '../testing/arbitraries';
import { shareLine } from '../testing/par-oracles';
import { exposureTest } from './marks';
import { findTargets, findUnhappy } from './threats';
import { sameSquare, worldOf } from './world';

function permutations(values: number[]): number[][] {
  if (values.length === 0) return [[]];
  return values.flatMap((first) =>
    permutations(values.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  );
}

describe('threats', () => {
  it('finds the same unhappy Roundies as comparing every pair', () => {
    holds(
      fc.property(worlds(14, 12), (world) => {
        const expected = world.roundies.filter((a) =>
          world.roundies.some((b) => a !== b && shareLine(a, b)),
        );
        throwUnless(findUnhappy(world)).toEqual(expected.map(({ id }) => id));
      }),
    );
  });

  it('finds exactly 92 of the 40,320 one-per-row-and-column placements on 8×8 at peace', () => {
    const placements = permutations([1, 2, 3, 4, 5, 6, 7, 8]).map((columns) =>
      worldOf(
        { width: 8, height: 8 },
        columns.map((x, row) => ({ x, z: row + 1 })),
      ),
    );
    expect(placements.length).toBe(40_320);
    expect(placements.filter((world) => findUnhappy(world).length === 0).length).toBe(92);
  });

  it('shows nobody as unhappy before the placement', () => {
    expect(findUnhappy({ ...drawnWorld('OO', '..'), awaitingPlacement: true })).toEqual([]);
  });

  it('calls a square exposed when it shares a line with somebody else', () => {
    holds(
      fc.property(worlds(9, 4), fc.nat(), fc.nat(), (world, x, z) => {
        const square = { x: (x % world.size.width) + 1, z: (z % world.size.height) + 1 };
        throwUnless(exposureTest(world.roundies)(square)).toBe(
          world.roundies.some((other) => !sameSquare(square, other) && shareLine(square, other)),
        );
      }),
    );
  });

  it('orders targets by steps, and then clockwise from north', () => {
    const world = drawnWorld('..O..', '.O...', 'O.O.O', '...O.', '....O');
    const targets = findTargets(world, { x: 3, z: 3 });
    expect(targets.map(({ direction }) => direction)).toEqual(['SE', 'NW', 'N', 'E', 'W']);
  });
});
