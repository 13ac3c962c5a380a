import { COMPASS, Direction, Size } from '../grid';
import { Result, ok, refuse } from '../result';
import { directionBetween, findTargets, stepsBetween } from './threats';
import { Roundy, Square, World, requireRoundy, withoutRoundy } from './world';

/** A whole roll, from the first push to the fall. */
export interface Roll {
  readonly direction: Direction;
  /** The roller and then everyone who is hit, each where it stood before. The last one falls. */
  readonly chain: readonly Roundy[];
}

/** One collision, on the square of the Roundy that was hit. */
export interface Hit extends Square {
  readonly by: number;
  readonly hit: number;
}

/** Works out the roll of the Roundy on a square: as aimed, or else at its nearest target. */
export function planRoll(world: World, from: Square, aim?: Direction): Result<Roll> {
  if (world.awaitingPlacement) return refuse('Nobody rolls until you have placed your Roundy.');
  const found = requireRoundy(world, from);
  if (!found.ok) return found;
  const roller = found.value;
  const targets = findTargets(world, roller);
  if (targets.length === 0) {
    return refuse(`Roundy ${roller.id} is happy: nobody shares its lines, so it will not roll.`);
  }
  const direction = aim ?? targets[0].direction;
  const ahead = world.roundies
    .filter((roundy) => directionBetween(roller, roundy) === direction)
    .sort((a, b) => stepsBetween(roller, a) - stepsBetween(roller, b));
  if (ahead.length === 0) {
    const choices = targets.map((target) => target.direction).join(', ');
    const empty = `Roundy ${roller.id} has nobody to hit to the ${COMPASS[direction].name}`;
    return refuse(`${empty}. It can roll ${choices}.`);
  }
  return ok({ direction, chain: [roller, ...ahead] });
}

/** How many collisions a roll has. */
export function hitCountOf({ chain }: Roll): number {
  return chain.length - 1;
}

/** A roll's collision by its number, from 1. */
export function nthHit({ chain }: Roll, number: number): Hit {
  const { id, x, z } = chain[number];
  return { by: chain[number - 1].id, hit: id, x, z };
}

/** A roll's collisions, in order. */
export function hitsOf(roll: Roll): Hit[] {
  return Array.from({ length: hitCountOf(roll) }, (_, index) => nthHit(roll, index + 1));
}

/** The Roundy that a roll kills. */
export function fallerOf({ chain }: Roll): Roundy {
  return chain[chain.length - 1];
}

/**
 * The world after a roll's first collisions. Each roller has stopped on the square of the one it
 * hit, so the Roundy that was hit last shares its square until it rolls on.
 */
export function worldAfterHits(before: World, { chain }: Roll, hits: number): World {
  const stops = new Map(chain.slice(0, hits).map(({ id }, index) => [id, chain[index + 1]]));
  const roundies = before.roundies.map((roundy) => {
    const stop = stops.get(roundy.id);
    return stop ? { id: roundy.id, x: stop.x, z: stop.z } : roundy;
  });
  return { ...before, roundies };
}

/** The world after every collision and the fall. */
export function worldAfterRoll(before: World, roll: Roll): World {
  return withoutRoundy(worldAfterHits(before, roll, hitCountOf(roll)), fallerOf(roll));
}

/** The first square beyond the edge on the faller's way. */
export function exitOf({ width, height }: Size, roll: Roll): Square {
  const { x, z } = fallerOf(roll);
  const { across, down } = COMPASS[roll.direction];
  const stepsToLeave = (position: number, step: number, side: number): number =>
    step === 0 ? Infinity : step > 0 ? side + 1 - position : position;
  const steps = Math.min(stepsToLeave(x, across, width), stepsToLeave(z, down, height));
  return { x: x + across * steps, z: z + down * steps };
}
