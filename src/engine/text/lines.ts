// The first step of reading: numbered lines, free of whatever a terminal or an editor added.

/** One line of the input that is not blank. A one-line nested list gives one for each row. */
export interface Line {
  /** As an editor counts, from 1. */
  readonly number: number;
  /** Plain characters and single spaces, so that no later pattern can backtrack over a gap. */
  readonly text: string;
  /** The line with its spacing as it was typed. */
  readonly typed: string;
}

/** Room for the largest printout, ruled and titled. It bounds the work that junk can cause. */
export const MAX_LINES = 20_000;

const FULL_WIDTH_OFFSET = 0xfee0;

/* eslint-disable no-control-regex -- Control characters are what these patterns look for. */
const LINE_END = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/;
const PLAIN_FORMS: readonly (readonly [RegExp, string])[] = [
  [/\x1b(?:\[[\d;:?]{0,40}[a-z]|\(B)|[\p{Cf}\x1a]/giu, ''],
  [/[^\S\t ]/g, ' '],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/[‘’‚“”„«»]/g, '"'],
  [/[·∙⋅]/g, '.'],
  [/…/g, '...'],
  [/[│┃║¦]/g, '|'],
  [/[\u2500-\u257f]/g, '='],
];
/* eslint-enable no-control-regex */

/** A seed is any text at all, so its line must never be taken for part of a board. */
const SEED_LINE = /^ ?seed:/i;
const NESTED_LIST = /[[({] ?[[({]/;
/** An inner list as a JSON formatter lays it out: one quoted cell to a line. */
const FOLDED_LIST =
  /\[(?:\r?\n[ \t]{0,16}"[^"\n]{0,12}",?){2,1000}\r?\n[ \t]{0,16}\](?=,|\s{1,20}\])/g;
const BETWEEN_INNER_LISTS = /(?<=[\])}]) ?,? ?(?=[[({])/;

/** The first {@link MAX_LINES} lines. Each is cut at `breaks`, where a copy lost a line end. */
export function linesOf(text: string, breaks?: RegExp): Line[] {
  const lines: Line[] = [];
  for (const [number, typed] of numberedLines(unfoldLists(text))) {
    const plain = plainText(typed);
    if (SEED_LINE.test(plain)) continue;
    const parts = breaks ? plain.split(breaks, MAX_LINES) : [plain];
    for (const part of parts.flatMap(splitNestedList)) {
      if (/[^ ]/.test(part)) lines.push({ number, text: part.replace(/^ | $/g, ''), typed });
      if (lines.length === MAX_LINES) return lines;
    }
  }
  return lines;
}

/** Puts each folded list on one line. Its line ends move behind it, so later numbers stay true. */
function unfoldLists(text: string): string {
  return text.replace(FOLDED_LIST, (list) => {
    const pieces = list.split(/\r?\n/);
    return pieces.map((piece) => piece.trim()).join('') + '\n'.repeat(pieces.length - 1);
  });
}

/** Lazy, because a file of nothing but line ends would otherwise fill the memory. */
function* numberedLines(text: string): Generator<[number, string]> {
  const lineEnds = new RegExp(LINE_END, 'g');
  let [number, start] = [1, 0];
  for (let end = lineEnds.exec(text); end; end = lineEnds.exec(text), number++) {
    if (end.index > start) yield [number, text.slice(start, end.index)];
    start = lineEnds.lastIndex;
  }
  yield [number, text.slice(start)];
}

function plainText(typed: string): string {
  // Most lines are plain already, and one test is much cheaper than every replacement.
  const plain = /[^\t -~]/.test(typed)
    ? PLAIN_FORMS.reduce((text, [form, to]) => text.replace(form, to), typed).replace(
        /[！-～]/g,
        (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
      )
    : typed;
  return plain.replace(/ {2,}/g, ' ');
}

function splitNestedList(text: string): string[] {
  return NESTED_LIST.test(text) ? text.split(BETWEEN_INNER_LISTS, MAX_LINES) : [text];
}
