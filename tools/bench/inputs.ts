// The seeded boards and worlds that the topics share.
import { World, randomWorld } from '@engine/flatworld/world';
import { Size, cellAt } from '@engine/grid';
import { MAX_SIDE } from '@engine/limits';
import { Board, randomBoard } from '@engine/safari/board';
import { mapConquests } from '@engine/safari/fast/conquest-map';
import { Choice } from '@engine/safari/game';

export const SEED = 'bench';

export const square = (side: number): Size => ({ width: side, height: side });
export const LARGEST = square(MAX_SIDE);

/** A random board, and the start from which one kind conquers most, so that no run is trivial. */
export function bestStartOf(letter: string, size: Size): Choice {
  const board: Board = randomBoard(SEED, size);
  const letters = board.join('');
  const counts = mapConquests(board).counts.map((count, at) =>
    letters[at] === letter ? count : 0,
  );
  const most = counts.reduce((a, b) => Math.max(a, b));
  return { board, cell: cellAt(size, counts.indexOf(most)) };
}

/** A random world in which nobody remains to be placed. */
export function completeWorld(size: Size, roundies: number, seed = SEED): World {
  return { ...randomWorld(seed, size, roundies), awaitingPlacement: false };
}
