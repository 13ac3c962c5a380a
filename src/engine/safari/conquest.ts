import { Cell, DIRECTIONS, Direction, areaOf, contains, indexOf, neighbourOf } from '../grid';
import { Board, CONQUERED_MARK, animalAt, sizeOf } from './board';

/** How many calls may be open at once. A worker's stack, the smallest, holds this many with ease. */
export const DEPTH_BUDGET = 1_000;

/** What one animal conquers. */
export interface Conquest {
  /** 1 for each conquered cell, in reading order. */
  readonly conquered: Uint8Array;
  /** The conquered cells, the chosen one included. */
  readonly count: number;
}

/** The reasons why a neighbour is not taken. */
export const OBSTACLES = ['edge', 'taken', 'own-kind', 'stronger'] as const;
export type Obstacle = (typeof OBSTACLES)[number];

/** Hears each step of the recursion as it happens. */
export interface ConquestObserver {
  called(cell: Cell, depth: number): void;
  refused(cell: Cell, direction: Direction, obstacle: Obstacle): void;
  setAside(cell: Cell, direction: Direction): void;
  returned(cell: Cell, count: number): void;
}

/**
 * The recursive conquest, written to be read and watched. Each cell is taken at most once and then
 * looks at eight neighbours, so the time is linear in the cells.
 */
export function conquer(board: Board, start: Cell, observer?: ConquestObserver): Conquest {
  const size = sizeOf(board);
  const attacker = animalAt(board, start);
  const conquered = new Uint8Array(areaOf(size));
  const waiting: Cell[] = [start];

  /** It is always the chosen animal that fights, never the one that it took last. */
  function obstacleAt(cell: Cell): Obstacle | null {
    if (!contains(size, cell)) return 'edge';
    if (conquered[indexOf(size, cell)]) return 'taken';
    const occupant = animalAt(board, cell);
    if (attacker.defeats(occupant)) return null;
    return occupant === attacker ? 'own-kind' : 'stronger';
  }

  /** Goes on from a cell just taken, and returns how many cells that won, itself included. */
  function conquerFrom(cell: Cell, depth: number): number {
    observer?.called(cell, depth);
    let count = 1;
    for (const direction of DIRECTIONS) {
      const neighbour = neighbourOf(cell, direction);
      const obstacle = obstacleAt(neighbour);
      if (obstacle) {
        observer?.refused(cell, direction, obstacle);
        continue;
      }
      // Marking the cell before the call is what stops the recursion from going round in circles.
      conquered[indexOf(size, neighbour)] = 1;
      if (depth < DEPTH_BUDGET) {
        count += conquerFrom(neighbour, depth + 1);
      } else {
        // Going deeper could overflow the stack, so this cell waits for a fresh one.
        waiting.push(neighbour);
        observer?.setAside(cell, direction);
      }
    }
    observer?.returned(cell, count);
    return count;
  }

  conquered[indexOf(size, start)] = 1;
  let count = 0;
  for (let cell = waiting.pop(); cell; cell = waiting.pop()) count += conquerFrom(cell, 1);
  return { conquered, count };
}

/** The board's rows with every conquered cell shown as `-`. */
export function boardAfter(board: Board, { conquered }: Conquest): string[] {
  const { width } = sizeOf(board);
  return board.map((letters, row) =>
    Array.from(letters, (letter, column) =>
      conquered[row * width + column] ? CONQUERED_MARK : letter,
    ).join(''),
  );
}
