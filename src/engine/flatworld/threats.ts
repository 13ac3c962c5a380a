import { COMPASS, DIRECTIONS, Direction } from '../grid';
import { Roundy, Square, World } from './world';

/** A row, a column and two diagonals pass through every square. */
export const LINES_PER_SQUARE = 4;

/** A Roundy that another can hit. */
export interface Target {
  readonly direction: Direction;
  readonly roundy: Roundy;
}

/** A key for each line through a square. Two squares share a line when they share a key. */
export function linesThrough({ x, z }: Square): number[] {
  return [
    LINES_PER_SQUARE * z,
    LINES_PER_SQUARE * x + 1,
    LINES_PER_SQUARE * (x - z) + 2,
    LINES_PER_SQUARE * (x + z) + 3,
  ];
}

/** How many of the given squares lie on each line that has any. */
export function countByLine(squares: readonly Square[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const square of squares) {
    for (const line of linesThrough(square)) counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  return counts;
}

/** The ids of the Roundies that share a line. Two passes over the Roundies, none over the squares. */
export function findUnhappy({ roundies, awaitingPlacement }: World): number[] {
  // Nobody is unhappy until the user's Roundy has arrived.
  if (awaitingPlacement) return [];
  const counts = countByLine(roundies);
  return roundies
    .filter((roundy) => linesThrough(roundy).some((line) => counts.get(line) !== 1))
    .map(({ id }) => id);
}

/** A test, in constant time, of whether a newcomer on a square would share no line with anyone. */
export function safetyTest({ roundies }: World): (square: Square) => boolean {
  const counts = countByLine(roundies);
  return (square) => !linesThrough(square).some((line) => counts.has(line));
}

/** The distance between two squares on one line. A diagonal step is one step. */
export function stepsBetween(a: Square, b: Square): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.z - b.z));
}

/** The direction from one square to another, if they share a line. */
export function directionBetween(from: Square, to: Square): Direction | undefined {
  const [across, down] = [to.x - from.x, to.z - from.z];
  if (across !== 0 && down !== 0 && Math.abs(across) !== Math.abs(down)) return undefined;
  return DIRECTIONS.find(
    (direction) =>
      COMPASS[direction].across === Math.sign(across) &&
      COMPASS[direction].down === Math.sign(down),
  );
}

/** The first Roundy in each direction: nearest first, and clockwise from north on a tie. */
export function findTargets(world: World, from: Square): Target[] {
  const nearest = new Map<Direction, Roundy>();
  for (const roundy of world.roundies) {
    const direction = directionBetween(from, roundy);
    if (!direction) continue;
    const rival = nearest.get(direction);
    if (!rival || stepsBetween(from, roundy) < stepsBetween(from, rival)) {
      nearest.set(direction, roundy);
    }
  }
  return Array.from(nearest, ([direction, roundy]) => ({ direction, roundy })).sort(
    (a, b) =>
      stepsBetween(from, a.roundy) - stepsBetween(from, b.roundy) ||
      DIRECTIONS.indexOf(a.direction) - DIRECTIONS.indexOf(b.direction),
  );
}
