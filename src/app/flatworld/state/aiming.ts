// Lining a roll up before it is made.
import { planRoll } from '@engine/flatworld/roll';
import { directionBetween, findTargets } from '@engine/flatworld/threats';
import { Square, sameSquare } from '@engine/flatworld/world';
import { DIRECTIONS, Direction } from '@engine/grid';
import { FlatworldState, setControls } from './flatworld.state';

/** Aims a Roundy in a direction, or else at its nearest target. */
export function aim(state: FlatworldState, square: Square, direction?: Direction): FlatworldState {
  const roll = planRoll(state.shown.world, square, direction);
  if (!roll.ok) return setControls(state, { refusal: roll });
  const tool = state.controls.tool === 'edit' ? 'play' : state.controls.tool;
  return setControls(state, {
    tool,
    aim: { square, direction: roll.value.direction, hinted: false },
  });
}

/** Aims a Roundy or, if it is aimed already, turns it to its next target clockwise. */
export function aimAtNextTarget(state: FlatworldState, square: Square): FlatworldState {
  const current = state.controls.aim;
  if (!current || !sameSquare(current.square, square)) return aim(state, square);
  const targets = findTargets(state.shown.world, square);
  const open = DIRECTIONS.filter((way) => targets.some(({ direction }) => direction === way));
  return aim(state, square, open[(open.indexOf(current.direction) + 1) % open.length]);
}

/** Turns the aimed Roundy towards a square on one of its lines, or else aims the one that is there. */
export function aimTowards(state: FlatworldState, square: Square): FlatworldState {
  const from = state.controls.aim?.square;
  const direction = from && directionBetween(from, square);
  return from && direction && planRoll(state.shown.world, from, direction).ok
    ? aim(state, from, direction)
    : aim(state, square);
}
