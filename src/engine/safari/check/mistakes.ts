// The usual mistakes in a solution, each as a program that makes it. None of this is the real
// conquest, which has no switches for going wrong.
import {
  Cell,
  DIRECTIONS,
  Direction,
  Size,
  areaOf,
  contains,
  indexOf,
  neighbourOf,
} from '../../grid';
import { Animal } from '../animal';
import { Board, animalAt, sizeOf } from '../board';
import { Conquest } from '../conquest';

export const MISTAKES = [
  'no-diagonals',
  'start-kept',
  'own-kind-taken',
  'wraps-edges',
  'first-ring-only',
  'prey-fights-on',
  'row-column-swapped',
  'zero-based',
] as const;
export type Mistake = (typeof MISTAKES)[number];

/** How a faulty program departs from the rules. Whatever is left out, it does right. */
interface Fault {
  /** Follows "the program". */
  readonly description: string;
  readonly directions?: readonly Direction[];
  readonly keepsStart?: boolean;
  readonly stopsAfterFirstRing?: boolean;
  /** The cell that it starts from when it prints the given one. */
  start?(stated: Cell): Cell;
  /** Where a step lands. */
  land?(cell: Cell, size: Size): Cell;
  wins?(chosen: Animal, occupant: Animal, takenLast: Animal): boolean;
}

const FAULTS: Readonly<Record<Mistake, Fault>> = {
  'no-diagonals': {
    description: 'forgets the four diagonal neighbours',
    directions: ['N', 'E', 'S', 'W'],
  },
  'start-kept': {
    description: 'does not mark the chosen cell itself as conquered',
    keepsStart: true,
  },
  'own-kind-taken': {
    description: 'lets the animal defeat its own kind',
    wins: (chosen, occupant) => chosen === occupant || chosen.defeats(occupant),
  },
  'wraps-edges': {
    description: 'wraps around the edges of the board',
    land: ({ row, column }, { width, height }) => ({
      row: ((row + height - 1) % height) + 1,
      column: ((column + width - 1) % width) + 1,
    }),
  },
  'first-ring-only': {
    description: 'takes the first neighbours but does not go on from them',
    stopsAfterFirstRing: true,
  },
  'prey-fights-on': {
    description: 'lets each conquered animal fight on with its own strength',
    wins: (_, occupant, takenLast) => takenLast.defeats(occupant),
  },
  'row-column-swapped': {
    description: 'swaps the row and the column of the chosen cell',
    start: ({ row, column }) => ({ row: column, column: row }),
  },
  'zero-based': {
    description: 'counts rows and columns from 0 instead of 1',
    start: ({ row, column }) => ({ row: row + 1, column: column + 1 }),
  },
};

/** Completes a sentence that begins "the program". */
export function describeMistake(mistake: Mistake): string {
  return FAULTS[mistake].description;
}

/** Where a program with this mistake really starts. It may be off the board. */
export function startOf(mistake: Mistake, stated: Cell): Cell {
  return FAULTS[mistake].start?.(stated) ?? stated;
}

/** What a program with this mistake conquers. A list of waiting cells keeps the stack flat. */
export function conquerWrongly(mistake: Mistake, board: Board, start: Cell): Conquest {
  const fault = FAULTS[mistake];
  const size = sizeOf(board);
  const chosen = animalAt(board, start);
  const conquered = new Uint8Array(areaOf(size));
  conquered[indexOf(size, start)] = 1;
  const waiting = [start];
  for (let from = waiting.pop(); from; from = waiting.pop()) {
    for (const direction of fault.directions ?? DIRECTIONS) {
      const step = neighbourOf(from, direction);
      const cell = fault.land?.(step, size) ?? step;
      if (!contains(size, cell) || conquered[indexOf(size, cell)]) continue;
      const occupant = animalAt(board, cell);
      const wins = fault.wins?.(chosen, occupant, animalAt(board, from));
      if (!(wins ?? chosen.defeats(occupant))) continue;
      conquered[indexOf(size, cell)] = 1;
      if (!fault.stopsAfterFirstRing) waiting.push(cell);
    }
  }
  if (fault.keepsStart) conquered[indexOf(size, start)] = 0;
  return { conquered, count: conquered.reduce((sum, taken) => sum + taken, 0) };
}
