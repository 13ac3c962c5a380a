// Step 1, clean: numbered lines, free of whatever a terminal or an editor added.
import stripAnsi from 'strip-ansi';

/** A line that is not blank. A nested list on one line gives one for each inner list. */
export interface Line {
  /** As an editor counts, from 1. */
  readonly number: number;
  /** Goes up by one from line to line, and by more across a gap. */
  readonly place: number;
  /** Plain characters and single spaces, so that no later pattern can backtrack over a gap. */
  readonly text: string;
  /** The line with its spacing as it was typed. */
  readonly typed: string;
}

/** Room for the largest board, ruled and titled. It bounds the work that junk can cause. */
export const MAX_LINES = 20_000;
/** The same with blank lines counted, of which a JSON formatter makes one for each cell. */
export const MAX_LINE_ENDS = 2_000_000;

/** Room for the largest board on one line, as a list of names. */
const LONGEST_LINE = 10_000_000;
const LONGEST_PROSE = 200;

const LINE_END = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/;
const PLAIN_FORMS: readonly (readonly [RegExp, string])[] = [
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/[‘’‚“”„«»]/g, '"'],
  [/[·∙⋅]/g, '.'],
  [/[│┃║¦]/g, '|'],
  [/[\u2500-\u257f]/g, '='],
];
// eslint-disable-next-line no-control-regex -- A bell and Ctrl-Z are among them.
const INVISIBLE = /[\p{Cf}\x07\x1a]+/gu;
/** A seed is any text at all, and a Markdown fence may name a language: neither is ever a row. */
const IGNORED = /^ ?(?:seed:|```\w*$)/i;
/** An inner list as a JSON formatter lays it out: one cell to a line. */
const FOLDED_LIST =
  /\[(?:\r?\n[ \t]{0,16}(?:"[^"\n]{0,12}"|\d),?){2,1000}\r?\n[ \t]{0,16}\](?=,|\s{1,20}\])/g;
const NESTED_LIST = /[[({] ?[[({]/;
const END_OF_BOARD = /\]\],?$|^[^[]+["']\],?$/;
const BETWEEN_LISTS = /(?<=[\])}]) ?,? ?(?=[[({])/;

/** The first lines of a text. Each is cut at `breaks`, where a copy lost a line end. */
export function linesOf(text: string, breaks?: RegExp, limit = MAX_LINES): Line[] {
  const lines: Line[] = [];
  const typedLines = unfoldLists(text.replaceAll('\0', '')).split(LINE_END, MAX_LINE_ENDS);
  let place = 0;
  for (let index = 0; index < typedLines.length && lines.length < limit; index++, place++) {
    const typed = typedLines[index].slice(0, LONGEST_LINE);
    const plain = /[^ ]/.test(typed) && plainText(typed);
    if (!plain || IGNORED.test(plain)) continue;
    const parts = breaks ? plain.split(breaks, limit) : [plain];
    for (const part of NESTED_LIST.test(plain) ? plain.split(BETWEEN_LISTS, limit) : parts) {
      const trimmed = part.replace(/^ | $/g, '');
      if (trimmed) lines.push({ number: index + 1, place: place++, text: trimmed, typed });
      // A list of boards has a gap after each.
      if (END_OF_BOARD.test(trimmed)) place++;
    }
    place--;
  }
  return lines.slice(0, limit);
}

/** A line as a sentence, of which only the start is read. */
export function proseOf({ text }: Line): string {
  return text.slice(0, LONGEST_PROSE);
}

/** To end a refusal with, if a line has foreign letters where a row's borders or marks would be. */
export function encodingAdvice(lines: readonly Line[]): string {
  const isGarbled = ({ typed }: Line): boolean =>
    /[A-Z]/.test(typed) && !/[a-z]/.test(typed) && /(?![ -~])[\p{L}\p{N}\ufffd]/u.test(typed);
  const advice = " The text may be in a console's code page: print or save it as UTF-8.";
  return lines.some(isGarbled) ? advice : '';
}

/** Whether a text begins like a JSON object. Lists, and C arrays in braces, are boards. */
export function isJsonObject(text: string): boolean {
  return /^\{\s*"[^"]*"\s*:/.test(text.trimStart());
}

/** Puts each folded list on one line. Its line ends move behind it, so later numbers stay true. */
function unfoldLists(text: string): string {
  return text.replace(FOLDED_LIST, (list) => {
    const pieces = list.split(/\r?\n/);
    return pieces.map((piece) => piece.trim()).join('') + '\n'.repeat(pieces.length - 1);
  });
}

function plainText(typed: string): string {
  // Most lines are plain already, and one test is much cheaper than every replacement.
  if (!/[^\t -~]/.test(typed)) return typed.replace(/ {2,}/g, ' ');
  const visible = stripAnsi(typed).replace(INVISIBLE, '').normalize('NFKC');
  const plain = PLAIN_FORMS.reduce((text, [form, to]) => text.replace(form, to), visible);
  return plain.replace(/ {2,}/g, ' ');
}
