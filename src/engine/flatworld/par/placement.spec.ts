import fc from 'fast-check';
import { recordAll, startHistory } from '../../history';
import { holds, valueOf, waitingWorlds } from '../../testing/arbitraries';
import { parsByPlacing } from '../../testing/par-oracles';
import { FlatworldHistory, FlatworldMove, playFlatworld } from '../game';
import { findUnhappy } from '../threats';
import { World, randomWorld } from '../world';
import { solve } from './par';
import { WorkMeter } from './work-meter';

/** Every solution in this file is also played out. */
function solveAndPlay(world: World, budget?: number) {
  const { survivors, optimal, place, rolls } = solve(world, new WorkMeter(budget));
  if (!place) throw new Error('No placement');
  const moves: FlatworldMove[] = [
    { type: 'place', square: place },
    ...rolls.map(({ direction, ...square }) => ({ type: 'roll' as const, square, direction })),
  ];
  const start: FlatworldHistory = startHistory(world);
  const end = valueOf(recordAll(start, moves, playFlatworld)).present;
  throwUnless([findUnhappy(end), end.roundies.length]).toEqual([[], survivors]);
  return { survivors, optimal };
}

const targetOf = ({ size, roundies }: World) =>
  Math.max(...parsByPlacing(size, roundies).map(({ par }) => par));

describe('solve, before the placement', () => {
  const classic = { width: 8, height: 8 };

  it('saves five on seed 42', () => {
    expect(solveAndPlay(randomWorld('42', classic, 7))).toEqual({ survivors: 5, optimal: true });
  });

  it('equals the greatest par over all free squares', () => {
    holds(
      fc.property(waitingWorlds(9, 22), (world) => {
        throwUnless(solveAndPlay(world)).toEqual({ survivors: targetOf(world), optimal: true });
      }),
      400,
    );
  });

  it('proves an 8×8 world of any population', () => {
    for (let count = 1; count < 64; count++) {
      const world = randomWorld('classic', classic, count);
      const { survivors, optimal } = solveAndPlay(world);
      expect(optimal).toBeTrue();
      // Brute force is slow on the crowded ones.
      if (count <= 32) expect(survivors).toBe(targetOf(world));
    }
  });

  it('never calls a lower target proven when the budget is short', () => {
    holds(
      fc.property(waitingWorlds(8, 24), fc.nat(5_000), (world, budget) => {
        const { survivors, optimal } = solveAndPlay(world, budget);
        if (optimal) throwUnless(survivors).toBe(targetOf(world));
      }),
    );
  });

  it('proves a sparse world of a million squares', () => {
    const world = randomWorld('sparse', { width: 1_000, height: 1_000 }, 1_000);
    const par = solve({ ...world, awaitingPlacement: false }).survivors;
    expect(solveAndPlay(world)).toEqual({ survivors: par + 1, optimal: true });
  });

  it('gives a good target, not proven, for the most Roundies', () => {
    const world = randomWorld('most', { width: 1_000, height: 1_000 }, 9_999);
    const budget = 500_000;
    const par = solve({ ...world, awaitingPlacement: false }, new WorkMeter(budget)).survivors;
    expect(solveAndPlay(world, budget)).toEqual({ survivors: par + 1, optimal: false });
  });
});
