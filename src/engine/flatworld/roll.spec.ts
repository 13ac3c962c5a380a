import fc from 'fast-check';
import { DIRECTIONS } from '../grid';
import { drawnWorld, holds, messageOf, valueOf, worlds } from '../testing/arbitraries';
import { exitOf, fallerOf, hitsOf, planRoll, worldAfterHits, worldAfterRoll } from './roll';
import { Roundy, World } from './world';

const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** Rolls square by square, as the rules tell it. */
function simulate(world: World, start: Roundy, [dx, dz]: number[]) {
  const standing = world.roundies.filter((roundy) => roundy !== start);
  const hits = [];
  let { id, x, z } = start;
  let firstHitAfter = Infinity;
  for (let steps = 1; ; steps++) {
    [x, z] = [x + dx, z + dz];
    if (x < 1 || z < 1 || x > world.size.width || z > world.size.height) break;
    const met = standing.findIndex((roundy) => roundy.x === x && roundy.z === z);
    if (met < 0) continue;
    firstHitAfter = Math.min(firstHitAfter, steps);
    hits.push({ by: id, hit: standing[met].id, x, z });
    [id, standing[met]] = [standing[met].id, { id, x, z }];
  }
  return {
    hits,
    fell: id,
    exit: { x, z },
    roundies: standing.sort((a, b) => a.id - b.id),
    firstHitAfter,
  };
}

describe('a roll', () => {
  it('matches a square-by-square simulation in every direction', () => {
    holds(
      fc.property(worlds(9, 20), fc.nat(), (world, pick) => {
        const roller = world.roundies[pick % world.roundies.length];
        DIRECTIONS.forEach((direction, way) => {
          const { hits, fell, exit, roundies } = simulate(world, roller, STEPS[way]);
          const roll = planRoll(world, roller, direction);
          throwUnless(roll.ok).toBe(hits.length > 0);
          if (!roll.ok) return;
          throwUnless(hitsOf(roll.value)).toEqual(hits);
          throwUnless(fallerOf(roll.value).id).toBe(fell);
          throwUnless(exitOf(world.size, roll.value)).toEqual(exit);
          throwUnless(worldAfterRoll(world, roll.value).roundies).toEqual(roundies);
        });
      }),
    );
  });

  it('goes at the nearest target unless aimed, and frees only its starting square', () => {
    holds(
      fc.property(worlds(9, 20), fc.nat(), (world, pick) => {
        const roller = world.roundies[pick % world.roundies.length];
        const distances = STEPS.map((step) => simulate(world, roller, step).firstHitAfter);
        fc.pre(Math.min(...distances) < Infinity);
        const roll = valueOf(planRoll(world, roller));
        const squares = (roundies: readonly Roundy[]) =>
          roundies.map(({ x, z }) => `${x},${z}`).sort();
        throwUnless(roll.direction).toBe(DIRECTIONS[distances.indexOf(Math.min(...distances))]);
        throwUnless(squares(worldAfterRoll(world, roll).roundies)).toEqual(
          squares(world.roundies.filter((roundy) => roundy !== roller)),
        );
      }),
    );
  });

  const world = drawnWorld('O.O.O', '.....', '...O.');

  it('stops the roller on the square of the one that it hit', () => {
    const roll = valueOf(planRoll(world, { x: 1, z: 1 }));
    expect(worldAfterHits(world, hitsOf(roll).slice(0, 1)).roundies.map(({ x }) => x)).toEqual([
      3, 3, 5, 4,
    ]);
  });

  it('is refused with the reason', () => {
    const corner = { x: 1, z: 1 };
    expect(messageOf(planRoll(world, { x: 4, z: 3 }))).toContain('Roundy 4 is happy');
    expect(messageOf(planRoll(world, { x: 2, z: 2 }))).toContain('No Roundy stands on (2, 2)');
    expect(messageOf(planRoll(world, { x: 6, z: 1 }))).toContain('outside the 5×3 world');
    expect(messageOf(planRoll(world, corner, 'S'))).toContain('nobody to hit to the south');
    expect(messageOf(planRoll({ ...world, awaitingPlacement: true }, corner))).toContain('placed');
  });
});
