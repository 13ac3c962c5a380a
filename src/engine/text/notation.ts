/** All that the shared reader needs to know about a puzzle: how its cells are written. */
export interface Notation {
  /** Every character that stands for a cell, in upper case. */
  readonly marks: string;
  /** The marks for a cell with nobody on it. */
  readonly vacant: string;
  /** Whole words that stand for a mark, in upper case. */
  readonly names: ReadonlyMap<string, string>;
  /** Whether a spreadsheet cell with nothing in it is vacant. If not, it is a fault. */
  readonly allowsEmpty: boolean;
  /** A row to show to someone whose text has none. */
  readonly example: string;
  /** Ends a message that begins with what was found in a cell. */
  readonly complaint: string;
  /** Lines after which further rows belong to another board. */
  readonly heading: RegExp;
}

/** Stands for an empty spreadsheet cell among a row's marks. */
export const EMPTY = ' ';
