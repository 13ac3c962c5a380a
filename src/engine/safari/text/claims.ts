// What a printout says beside its boards: which cell was chosen, and how many were conquered.
import { Cell } from '../../grid';
import { Line } from '../../text/lines';
import { marksOf } from '../../text/row';
import { Animal, animalOf } from '../animal';
import { Board, animalAt, formatCell } from '../board';
import { BOARD_NOTATION } from './notation';

/** A pair of numbers that may name the chosen cell. */
export interface Label {
  /** The pair as `[row,column]`, which may not be how the program meant it. */
  readonly cell: Cell;
  /** The animal that its line names, if it names just one. */
  readonly animal: Animal | null;
  /** 2 if its line calls it the chosen cell, 1 if it is written as a cell, 0 for any other pair. */
  readonly clarity: number;
}

/** Only the start of a longer line is read. */
const LONGEST_CLAIM = 200;
const CHOICE =
  /^\W*(?:the )?(?:(?:randomly )?(?:chosen|selected|picked)(?: (?:cell|position|square|animal)\b| ?[:=[(])|start(?:ing)? (?:cell|position)\b)/i;
/** Numbers that are neither a cell nor a count. */
const OTHER_NUMBERS = anyOf(
  /\d+(?:[-/:.]\d+){2,}|\d+\.\d+/, // a date, a time or a fraction
  /\d+ ?(?:[x×*]|by) ?\d+|\(\d+ ?- ?\d+\)/, // a size or a range
  /\bof (?<!(?:total|area|territory|count|score) of )(?:the )?\d+/, // a whole
  /\d+ ?(?:%|(?:[mnuμ]?s|(?:milli|micro|nano)?sec\w*|steps?|moves?|calls?|rounds?)\b)/, // a measure
  /(?:\b(?<!this )(?:run|step|round|game|test|turn|move)\W{0,3}|#)\d+(?: ?\/ ?\d+)?/, // a serial number
  /\b(?:depth|seed|time(?: taken)?|(?<!(?:territory|area|region) )size)\W{0,3}\d+/, // a setting
  /^\W*result \d+\W*$|^\d+[.)]$/, // a heading
  /^\W*[01]\W+[12](?:\W+\d+)+\W*$/, // the numbers of the columns
);
/** Two numbers with only punctuation, or the name of an axis, between them. */
const PAIR =
  /(?<![\d-])(-?\d+)(?:[^\p{L}\d]{1,5}?|\W{0,3}(?:and )?(?:row|col|column|[xyrcij])\W{0,3}?)(-?\d+)/giu;
/** The same in any language: one word between them. */
const WORDED_PAIR = /(\d+)\W{1,3}\p{L}{2,9}\W{1,3}(\d+)/gu;
/** `fila 3, columna 4`, but not `took 3 cells, 97 are left`. */
const WORDED_CELL = /\p{L}\W{1,3}\d+, \p{L}+\W{1,3}\d/u;
const AXIS = /\b(?:row|col|column|x|y)\W{0,4}\d+\W*$/i;
/** A number with its words, which end at punctuation, at "and" or at the next number's caption. */
const CLAUSE = /\D*(\d+)(?:(?![,;.!(]| and | [\p{L} ]{1,30}[:=] ?\d)\D)*/guy;
const CONQUERING = /conqu|captur|tak(?:e|ing)|took|\beat|\bate\b|kill|score|\bwon\b|occup|claim/i;
/** These may count anything, so they are believed only at the start of a line after the result. */
const COUNTING = /total|count|(?:cell|square|field|position)s?\b|territor|\barea\b|result/i;
const LONE_NUMBER = /^\W*\d+\W*$/;
/** With no word of conquest, these count the program's work or the animals on the board. */
const OTHER_TOTAL =
  /visit|check|calls|games|free|animals|(?:lion|tiger|wolf|deer) (?:count|cells)|\b[ltwd] ?[:=] ?\d/i;
/** Numbers that are not the count, even beside a word of conquest. */
const OTHER_COUNT = anyOf(
  /\bnot\b|\bun(?:conq|tak)|remain|\bleft\b|surviv/, // the cells that are left
  /lions|tigers|wolves|deers|\d deer|^\W*deer\W*(?:\w+ ?)?:/, // the tally of one kind
  /\bbest\b|\bhigh|average|percent/, // a statistic
  /\bagain\b|\bquit\b|:$/, // a prompt or a heading
);

/** Whether a line says in so many words that it names the chosen cell. */
export function namesChoice({ text }: Line): boolean {
  return CHOICE.test(text.slice(0, LONGEST_CLAIM));
}

/** Every pair of numbers in the lines. A row and a column on two lines are a pair too. */
export function labelsIn(lines: readonly Line[]): Label[] {
  return statementsIn(lines).flatMap((text) => {
    const isPlain = text.search(PAIR) >= 0;
    const animal = animalIn(text);
    return Array.from(text.matchAll(isPlain ? PAIR : WORDED_PAIR), ([pair, first, second]) => {
      const [row, column] = /\bcol.*\brow/i.test(text) ? [second, first] : [first, second];
      const isCell = isPlain
        ? animal !== null || /[,\]\p{L}]/u.test(pair)
        : animal !== null && WORDED_CELL.test(text);
      const clarity = CHOICE.test(text) ? 2 : Number(isCell);
      return { cell: { row: Number(row), column: Number(column) }, animal, clarity };
    });
  });
}

/** The last count stated before or after a result: the first clause of a line that speaks of one. */
export function countIn(before: Line[], after: Line[], area: number): number | null {
  const counts = [before, after].flatMap((lines) =>
    statementsIn(lines).flatMap((statement) => {
      // Thousands are joined, and `15/36` is a share; any other pair is a cell.
      const text = statement
        .replace(/(?<![[(] ?\d*)(?<=\d),(?=\d{3}\b)|(?<=\d) ?\/ ?\d+(?! ?[=\])])/g, '')
        .replace(PAIR, '');
      const count = [...text.matchAll(CLAUSE)].find(([clause, digits], index) => {
        const isTotal =
          lines === after &&
          index === 0 &&
          (LONE_NUMBER.test(text) || COUNTING.test(clause)) &&
          !OTHER_TOTAL.test(clause);
        const isCount = CONQUERING.test(clause) || (isTotal && Number(digits) !== area);
        return isCount && clause.search(OTHER_COUNT) < 0;
      });
      return count ? Number(count[1]) : [];
    }),
  );
  return counts.at(-1) ?? null;
}

/** `[1,1] holds a Tiger, not a Lion`, or null if no other animal was stated. */
export function describeMismatch(board: Board, cell: Cell, stated: Animal | null): string | null {
  const occupant = animalAt(board, cell);
  if (!stated || stated === occupant) return null;
  return `${formatCell(cell)} holds a ${occupant.name}, not a ${stated.name}`;
}

/** The lines that hold numbers, without those numbers that are known to be something else. */
function statementsIn(lines: readonly Line[]): string[] {
  const statements: string[] = [];
  const endsInAxis = (text = ''): boolean => AXIS.test(text) && text.search(PAIR) < 0;
  for (const line of lines) {
    const text = line.text.slice(0, LONGEST_CLAIM).replace(OTHER_NUMBERS, '');
    if (!/\d/.test(text)) continue;
    const goesOn = endsInAxis(text) && endsInAxis(statements.at(-1));
    statements.push(goesOn ? `${statements.pop()} ${AXIS.exec(text)}` : text);
  }
  return statements;
}

function animalIn(text: string): Animal | null {
  const marks = text.split(/[^\p{L}]+/u).map((word) => word && marksOf(word, BOARD_NOTATION));
  const [letter, another] = new Set(marks.filter((mark) => mark?.length === 1));
  return letter && !another ? animalOf(letter) : null;
}

function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'gi');
}
