import fc from 'fast-check';
import { drawnWorld, holds, valueOf, worlds } from '../../testing/arbitraries';
import { parByEnumerating, parByPlaying } from '../../testing/par-oracles';
import { playFlatworld } from '../game';
import { findUnhappy } from '../threats';
import { World, randomWorld, worldOf } from '../world';
import { Solution, solve } from './par';
import { WorkMeter } from './work-meter';

function seeded(seed: string, width: number, height: number, count: number): World {
  const size = { width, height };
  return worldOf(size, randomWorld(seed, size, count).roundies);
}

function expectToEndAtPeace(world: World, { rolls, survivors }: Solution): void {
  const end = rolls.reduce(
    (position, { x, z, direction }) =>
      valueOf(playFlatworld(position, { type: 'roll', square: { x, z }, direction })).position,
    world,
  );
  expect(findUnhappy(end)).toEqual([]);
  expect(end.roundies.length).toBe(survivors);
}

/** Every solution in this file is also played out. */
function solveAndReplay(world: World, budget?: number): Solution {
  const solution = solve(world, new WorkMeter(budget));
  expectToEndAtPeace(world, solution);
  return solution;
}

function expectProvenPar(world: World, par: number): void {
  const { survivors, optimal } = solveAndReplay(world);
  expect({ survivors, optimal }).toEqual({ survivors: par, optimal: true });
}

describe('solve', () => {
  it('has nothing to roll in a world at peace', () => {
    const world = drawnWorld('O..', '..O');
    expect(solve(world)).toEqual({ survivors: 2, optimal: true, rolls: [] });
  });

  it('gives up the one Roundy that threatens two', () => {
    const { rolls } = solveAndReplay(drawnWorld('O.O', '...', '...', '..O'));
    expect(rolls).toEqual([{ x: 3, z: 1, direction: 'W' }]);
  });

  it('equals the best of all play on small worlds', () => {
    holds(
      fc.property(worlds(5, 7), (world) => expectProvenPar(world, parByPlaying(world))),
      60,
    );
  });

  it('equals the largest of all peaceful sets on worlds too large to play out', () => {
    holds(
      fc.property(worlds(14, 28), (world) =>
        expectProvenPar(world, parByEnumerating(world.roundies)),
      ),
    );
  });

  it('proves an 8×8 world of any population', () => {
    for (let count = 2; count <= 64; count++) {
      const world = seeded('classic', 8, 8, count);
      expectProvenPar(world, parByEnumerating(world.roundies));
    }
  });

  for (const side of [2, 3, 4, 5, 6, 7, 8, 12, 20]) {
    const par = side < 4 ? side - 1 : side;
    it(`keeps ${par} of a full ${side}×${side} world`, () => {
      expectProvenPar(seeded('full', side, side, side * side), par);
    });
  }

  for (const side of [32, 100, 200, 500, 1_000]) {
    it(`proves random ${side}×${side} worlds of ${side} Roundies`, () => {
      for (const seed of ['a', 'b', 'c']) {
        expect(solveAndReplay(seeded(seed, side, side, side)).optimal).toBeTrue();
      }
    });
  }

  it('gives rolls that are legal in any order', () => {
    holds(
      fc.property(worlds(8, 30), (world) => {
        const solution = solve(world);
        expectToEndAtPeace(world, { ...solution, rolls: solution.rolls.toReversed() });
      }),
      50,
    );
  });

  describe('when the budget runs out', () => {
    const hard = seeded('hard', 60, 60, 200);
    const budget = 500_000;

    it('gives a good line, marked as not proven', () => {
      const { survivors, optimal } = solveAndReplay(hard, budget);
      expect(optimal).toBeFalse();
      expect(survivors).toBeGreaterThan(solve(hard, new WorkMeter(0)).survivors);
    });

    it('gives the same line every time', () => {
      expect(solve(hard, new WorkMeter(budget))).toEqual(solve(hard, new WorkMeter(budget)));
    });

    it('reports rising progress some tens of times', () => {
      const fractions: number[] = [];
      solve(hard, new WorkMeter(budget, (fraction) => fractions.push(fraction)));
      expect(fractions.length).toBeGreaterThan(10);
      expect(fractions.length).toBeLessThanOrEqual(40);
      expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
      expect(fractions.at(-1)).toBe(1);
    });

    it('still ends at peace, and never calls a worse line proven', () => {
      holds(
        fc.property(worlds(10, 30), fc.nat(5_000), (world, small) => {
          const { survivors, optimal } = solveAndReplay(world, small);
          if (optimal) throwUnless(survivors).toBe(solve(world).survivors);
        }),
      );
    });

    for (const [width, height] of [
      [1_000, 1_000],
      [100, 100],
      [1_000, 10],
    ]) {
      it(`leaves the most Roundies that ${width}×${height} may hold at peace`, () => {
        const world = seeded('most', width, height, 10_000);
        const { rolls, survivors } = solve(world, new WorkMeter(budget));
        // Playing so many rolls is slow, and a roll frees just its starting square.
        const freed = new Set(rolls.map(({ x, z }) => `${x},${z}`));
        const roundies = world.roundies.filter(({ x, z }) => !freed.has(`${x},${z}`));
        expect(findUnhappy({ ...world, roundies })).toEqual([]);
        expect(roundies.length).toBe(survivors);
        expect(survivors).toBeGreaterThan(0.75 * height);
      });
    }
  });
});
