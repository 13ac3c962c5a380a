// Reads one line as a row of cells. Whether it belongs to the board is decided elsewhere.
import { MAX_SIDE } from '../limits';
import { Line } from './lines';
import { EMPTY, Notation } from './notation';

/** `T W D`, `TWD`, `Tiger Wolf Deer`, or runs of marks such as `TW DL`. */
export type Style = 'separated' | 'packed' | 'named' | 'grouped';

/** A line in which every cell is valid. */
export interface Row {
  readonly line: Line;
  /** One mark for each cell. */
  readonly cells: string;
  /** The row number written beside it, if any. */
  readonly label: number | null;
  readonly style: Style;
}

/** A line cut at its separators. An empty spreadsheet cell is an empty word. */
export interface Fields {
  readonly label: number | null;
  readonly words: readonly string[];
}

/** More than any board holds, so a line that is cut short here is refused for its size. */
const MAX_WORDS = MAX_SIDE * (MAX_SIDE + 2);
/** In order of precedence. Between two of these, nothing at all is a cell too. */
const DELIMITERS = ['|', ';', ',', '\t'];
const SEPARATORS = /[\s,;|/:&]+/;
const TRAILING_REMARK = / (?:#|\/\/|<-) ?\p{L}{2}/u;
const LIST_NAME = /^[\w [\]]{1,40}= ?(?=[[({])/;
const ROW_LABEL = /^[\s,;|]*(?:(?:row|line|[ryz]) ?=? ?)?(\d{1,4})(?:[.:]? ?[|,;\t]|[.:]? |:|$)/i;

/** The words of a text, whatever separates them. */
export function wordsOf(text: string): string[] {
  return withoutWrapping(text).split(SEPARATORS, MAX_WORDS).filter(Boolean);
}

/** Cuts a line into its row number and the words that should be cells. */
export function fieldsOf({ text }: Line): Fields {
  const body = withoutWrapping(text.split(TRAILING_REMARK, 1)[0]);
  const labelled = ROW_LABEL.exec(body);
  if (!labelled) return { label: null, words: splitCells(body.replace(/^\s*\|/, '')) };
  const words = splitCells(body.slice(labelled[0].length));
  // Chess diagrams repeat the number on the right.
  if (words.at(-1) === labelled[1]) words.pop();
  return { label: Number(labelled[1]), words };
}

/** The line as a row, or null if any part of it is not a cell. */
export function readRow(line: Line, notation: Notation): Row | null {
  const { label, words } = fieldsOf(line);
  const pieces: string[] = [];
  for (const word of words) {
    const marks = marksOf(word, notation);
    if (marks === null) return null;
    pieces.push(marks);
  }
  const runs = pieces.filter((marks) => marks.length > 1).length;
  if (runs === 0) {
    const style = words.some((word) => word.length > 1) ? 'named' : 'separated';
    return { line, label, style, cells: pieces.join('') };
  }
  // Beside a run of marks, an empty field is the spreadsheet's padding and not a cell.
  const filled = pieces.filter((marks) => marks !== EMPTY);
  return { line, label, style: filled.length === 1 ? 'packed' : 'grouped', cells: filled.join('') };
}

/** The marks that a word stands for: one for a name, else one for each of its characters. */
export function marksOf(word: string, notation: Notation): string | null {
  if (word === '') return EMPTY;
  const upper = word.toUpperCase();
  const named = notation.names.get(upper);
  if (named) return named;
  for (const character of upper) if (!notation.marks.includes(character)) return null;
  return upper;
}

/** Drops the quotes and brackets of a list. `[T][W]` has its brackets as separators. */
function withoutWrapping(text: string): string {
  return text
    .replace(LIST_NAME, '')
    .replace(/[\])}] ?[,;]$/, '')
    .replace(/\] ?\[/g, ',')
    .replace(/["'`()[\]{} ]{2,}|["'`()[\]{}]/g, ' ');
}

function splitCells(body: string): string[] {
  const delimiter = DELIMITERS.find((candidate) => body.includes(candidate));
  if (delimiter) {
    const fields = body.split(delimiter, MAX_WORDS).map((field) => field.trim());
    // The last bar of a ruled row is its border.
    if (delimiter === '|' && fields.at(-1) === '') fields.pop();
    if (!fields.some((field) => SEPARATORS.test(field))) return fields;
  }
  return body.split(SEPARATORS, MAX_WORDS).filter(Boolean);
}
