// Deals a challenge. Every condition is exact and owes nothing to the solver, so a level and a seed
// give the same world in every release.
import { Size, areaOf, cellAt } from '../../grid';
import { seededDraw } from '../../random';
import { Square, World, drawWorld, squareOf } from '../world';
import { SmallWorld } from './small-world';

/** The levels, easiest first. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const CHALLENGE_SIZE: Size = { width: 8, height: 8 };

/** How many Roundies each level deals. */
export const ROUNDIES_DEALT: Readonly<Record<Level, number>> = { easy: 7, medium: 11, hard: 15 };
const MAX_WINNING_SQUARES = 4;

const SQUARES = Array.from({ length: areaOf(CHALLENGE_SIZE) }, (_, index) =>
  squareOf(cellAt(CHALLENGE_SIZE, index)),
);

/** Rejection sampling: the first of the seed's random worlds that meets the level. */
export function dealChallenge(level: Level, seed: string): World {
  const draw = seededDraw(seed, `challenge-${level}`);
  for (;;) {
    const world = drawWorld(draw, CHALLENGE_SIZE, ROUNDIES_DEALT[level]);
    if (meetsLevel(world.roundies, level)) return { ...world, isChallenge: true };
  }
}

/** Whether Roundies on these squares make a challenge of a level. */
export function meetsLevel(dealt: readonly Square[], level: Level): boolean {
  const world = new SmallWorld(dealt);
  const winning: Square[] = [];
  for (const square of SQUARES) {
    if (!world.gainsFrom(square)) continue;
    if (level === 'easy') return true;
    if (winning.push(square) > MAX_WINNING_SQUARES || world.isSafe(square)) return false;
  }
  const defeatsGreed = (square: Square): boolean =>
    !new SmallWorld([...dealt, square]).greedReachesPar();
  return winning.length > 0 && (level === 'medium' || winning.every(defeatsGreed));
}
