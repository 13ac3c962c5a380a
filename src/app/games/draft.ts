import { WORKED_EXAMPLE } from '@engine/safari/trace/lessons';
import { SavedGame } from '@engine/saved-game';
import { Query } from './game-address';
import { KeptGame, gameOfChoice, lessonOf } from './kept-game';

/** What a game's row in the list says, beyond what the game itself tells. */
export interface Labels {
  /** The name of the file that it was imported from. */
  readonly name?: string;
  /** Whether it was split off a game that another tab had changed. */
  readonly copy?: boolean;
}

/** A draft is a game as one tab has it open, with what tells its own changes from another tab's. */
export interface Draft extends KeptGame, Labels {
  /** Signs every save from this opening of the game. */
  readonly writer: string;
  /** The game's text as it was read from storage, if it was. */
  readonly basedOn?: string;
  /** False while the game is only looked at, which must write nothing. */
  readonly edited: boolean;
}

/** The game to open, and what the user should be told about it. */
export interface FoundGame {
  readonly draft: Draft;
  readonly remark?: string;
  readonly isDeleted?: boolean;
  /** Whether its moves, if it has any, were made elsewhere: it came in a link or a file. */
  readonly isReceived?: boolean;
  /** The address of the game that was asked for, if storage could not be read. */
  readonly unread?: Query;
}

/** Whether two games have the same set-up, moves and cursor. */
export function sameGame(a: SavedGame, b: SavedGame): boolean {
  return a.cursor === b.cursor && JSON.stringify(a) === JSON.stringify(b);
}

/** Whether the address alone brings a game back, so that it need not be saved. */
export function isUntouched(game: SavedGame): boolean {
  const { setup, moves } = game;
  if ('seed' in setup) return moves.length === 0;
  // A small lesson is opened again and again. The worked example is kept like any board.
  const lesson = lessonOf(setup);
  return !!lesson && lesson !== WORKED_EXAMPLE && sameGame(game, gameOfChoice(lesson));
}
