// Lining a roll up before it is made. Buttons, keys, taps and hints all work on this one aim.
import { Solution } from '@engine/flatworld/par/par';
import { planRoll } from '@engine/flatworld/roll';
import { directionBetween, findTargets, stepsBetween } from '@engine/flatworld/threats';
import { Roundy, Square, roundyAt, sameSquare } from '@engine/flatworld/world';
import { DIRECTIONS, Direction } from '@engine/grid';
import { Aim, FlatworldState, setControls, showRefusal } from './flatworld.state';

/** Aims the unhappy Roundy nearest to a square or, if it is aimed already, turns it clockwise. */
export function aimNear(state: FlatworldState, square: Square): FlatworldState {
  const { world, unhappy } = state.shown;
  const ids = new Set(unhappy);
  const rollers = world.roundies.filter(({ id }) => ids.has(id));
  const roller = nearestTo(square, rollers) ?? square;
  const current = state.controls.aim;
  if (!current?.direction || !sameSquare(current.square, roller)) return aim(state, roller);
  const targets = findTargets(world, roller);
  const open = DIRECTIONS.filter((way) => targets.some(({ direction }) => direction === way));
  return aim(state, roller, open[(open.indexOf(current.direction) + 1) % open.length]);
}

/**
 * A click while a Roundy is aimed. Another Roundy takes the aim over, a free square on a line to a
 * target turns the aim that way, and any other square drops it.
 */
export function changeAim(state: FlatworldState, from: Square, clicked: Square): FlatworldState {
  const { world } = state.shown;
  if (roundyAt(world, clicked)) return aim(state, clicked);
  const direction = directionBetween(from, clicked);
  return direction && planRoll(world, from, direction).ok
    ? aim(state, from, direction)
    : setControls(state, { aim: null });
}

/** The Roundy that is fewest steps from a square. */
export function nearestTo(square: Square, roundies: readonly Roundy[]): Roundy | undefined {
  const distance = (roundy: Roundy): number => stepsBetween(roundy, square);
  return roundies.reduce(
    (best, next) => (distance(next) < distance(best) ? next : best),
    roundies[0],
  );
}

/** Aims a Roundy in a direction, or else at its nearest target. */
function aim(state: FlatworldState, { x, z }: Square, direction?: Direction): FlatworldState {
  const square = { x, z };
  const roll = planRoll(state.shown.world, square, direction);
  if (!roll.ok) return showRefusal(state, roll);
  const aimed = { square, direction: roll.value.direction, hinted: false };
  return setControls(state, { editing: false, aim: aimed });
}

/** The first move of a best line, as an aim. */
export function hintOf({ place, rolls }: Solution): Aim {
  if (place) return { square: place, direction: null, hinted: true };
  const { direction, ...square } = rolls[0];
  return { square, direction, hinted: true };
}
