import { Refusal } from '../result';

/** All that the shared reader needs to know about a puzzle: how its cells are written. */
export interface Notation {
  /** Finds a character that stands for no cell, in upper case. */
  readonly foreign: RegExp;
  /** The marks for a cell with nobody on it. Where there are any, an empty cell is vacant too. */
  readonly vacant: string;
  /** Whole words that stand for a mark, in upper case. */
  readonly names?: ReadonlyMap<string, string>;
  /** Whether a digit is a cell, and so never a row number. */
  readonly hasDigits?: boolean;
  /** A row to show to someone whose text has none. */
  readonly example: string;
  /** Ends a message that begins with what was found in a cell. */
  readonly complaint: string;
}

/** A result that says, in a sentence each, what the reader had to assume. */
export type Reading<T> =
  { readonly ok: true; readonly value: T; readonly notes: readonly string[] } | Refusal;

/** Stands for an empty spreadsheet cell among a row's marks. */
export const EMPTY = ' ';
