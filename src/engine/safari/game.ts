import { Cell, Size } from '../grid';
import { History, Outcome } from '../history';
import { Result, ok, refuse } from '../result';
import { Animal, animalOf } from './animal';
import {
  Board,
  animalAt,
  checkCell,
  formatCell,
  randomBoard,
  randomCell,
  withAnimal,
} from './board';

/** A game starts from a seed, or from a board of the user's own. */
export type SafariSetup =
  { readonly seed: string; readonly size: Size } | { readonly board: Board };

export type SafariMove =
  | { readonly type: 'choose'; readonly cell: Cell }
  | { readonly type: 'paint'; readonly cell: Cell; readonly animal: string }
  | { readonly type: 'stroke'; readonly cells: readonly Cell[]; readonly animal: string };

/** The conquest follows from these two, so it is worked out when needed and never kept. */
export interface SafariPosition {
  readonly board: Board;
  readonly chosen: Cell | null;
}

/** A chosen cell and the board on which it is judged. */
export interface Choice {
  readonly board: Board;
  readonly cell: Cell;
}

export type SafariEvent =
  | ({ readonly type: 'chose' } & Choice)
  | { readonly type: 'painted'; readonly cell: Cell; readonly from: string; readonly to: string }
  | { readonly type: 'stroked'; readonly count: number; readonly to: string };

export type SafariHistory = History<SafariPosition, SafariMove, SafariEvent>;

type Played = Result<Outcome<SafariPosition, SafariEvent>>;

/** The first position. A seed chooses a cell too; on the user's own board the user does. */
export function startSafari(setup: SafariSetup): SafariPosition {
  return 'seed' in setup
    ? { board: randomBoard(setup.seed, setup.size), chosen: randomCell(setup.seed, setup.size) }
    : { board: setup.board, chosen: null };
}

/** Plays a move. A choice leaves the board as it is, because conquests do not add up. */
export function playSafari({ board }: SafariPosition, move: SafariMove): Played {
  if (move.type === 'stroke') return stroke(board, move.cells, animalOf(move.animal));
  const { cell } = move;
  const onBoard = checkCell(board, cell);
  if (!onBoard.ok) return onBoard;
  if (move.type === 'choose') {
    return ok({ position: { board, chosen: cell }, event: { type: 'chose', board, cell } });
  }
  const [occupant, painted] = [animalAt(board, cell), animalOf(move.animal)];
  if (occupant === painted) return refuse(`${formatCell(cell)} already holds a ${painted.name}.`);
  return ok({
    // The edit outdates the result, so nothing stays chosen.
    position: { board: withAnimal(board, cell, painted), chosen: null },
    event: { type: 'painted', cell, from: occupant.letter, to: painted.letter },
  });
}

/** Paints the cells that a drag crossed, skipping those that hold the animal already. */
function stroke(before: Board, cells: readonly Cell[], animal: Animal): Played {
  let board = before;
  let count = 0;
  for (const cell of cells) {
    const onBoard = checkCell(board, cell);
    if (!onBoard.ok) return onBoard;
    if (animalAt(board, cell) === animal) continue;
    board = withAnimal(board, cell, animal);
    count++;
  }
  if (count === 0) return refuse(`Each of those cells already holds a ${animal.name}.`);
  return ok({
    position: { board, chosen: null },
    event: { type: 'stroked', count, to: animal.letter },
  });
}
