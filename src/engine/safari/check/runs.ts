// Cuts a program's output into runs: a full board, and the boards that follow from it.
import { Size } from '../../grid';
import { checkInputSize } from '../../limits';
import { Result, ok, refuse } from '../../result';
import { readGrid } from '../../text/grid-text';
import {
  Line,
  MAX_LINES,
  MAX_LINE_ENDS,
  encodingAdvice,
  isJsonObject,
  linesOf,
  proseOf,
} from '../../text/lines';
import { formatNumber } from '../../wording';
import { LETTERS } from '../animal';
import { Board } from '../board';
import { Label, labelsIn } from '../text/chosen-cell';
import { BOARD_NOTATION, HEADING_EDGES } from '../text/notation';
import { describeCrash, errorIn } from './errors';
import { PARTS, explainNoResult } from './no-result';
import { Printed, alreadyConquered, boardsIn, follows, isFull } from './printed-boards';

/** One conquest, as a program printed it. */
export interface Run {
  readonly board: Board;
  /** Its last board, as printed. */
  readonly result: readonly string[];
  /** The pairs of numbers that name its chosen cell most clearly. */
  readonly labels: readonly Label[];
  /** The lines between and after its boards. */
  readonly prose: readonly string[];
  /** An error that it printed, though it is whole. */
  readonly error?: string;
}

/** A run that crashed, or that cannot be judged. */
export interface BrokenRun {
  readonly hasCrashed: boolean;
  /** A sentence. That of a crash lacks its subject, such as "Run 3". */
  readonly fault: string;
}

/** 500 lines for each of a thousand runs. It bounds the work that junk can cause. */
export const MAX_OUTPUT_LINES = 500_000;
/** A trace may list every cell that it visits, and the chosen one comes early. */
const MAX_LABELS = 4;
/** Rows with a shorter side, a width of their own and no result are a legend or debug lines. */
const SMALLEST_LONE_SIDE = 4;
const VARYING = new RegExp(`\\d+|[${LETTERS.join('')}]`, 'g');

/** Every run in a text, whole or broken. There is at least one. */
export function readRuns(text: string, size?: Size): Result<(Run | BrokenRun)[]> {
  const limited = checkInputSize(text.length);
  if (!limited.ok) return limited;
  if (isJsonObject(text)) return refuse(`This is JSON, not a printout. ${PARTS}`);
  const lines = splitJoinedRuns(linesOf(text, HEADING_EDGES, MAX_OUTPUT_LINES));
  if (
    lines.length >= MAX_OUTPUT_LINES ||
    text.split('\n', MAX_LINE_ENDS).length === MAX_LINE_ENDS
  ) {
    const [full, all] = [MAX_OUTPUT_LINES, MAX_LINE_ENDS].map(formatNumber);
    return refuse(`A printout has fewer than ${full} lines of text, and ${all} with blank ones.`);
  }
  const groups = groupBoards(boardsIn(lines, size), lines);
  if (groups.length > 0) return ok(runsOf(groups, lines));
  const grid = readGrid(lines.slice(0, MAX_LINES), BOARD_NOTATION, size);
  const error = errorIn(lines.map(proseOf));
  const nothing = `No board was found. ${error ? `The last message is "${error}".` : PARTS}`;
  return refuse((grid?.ok === false && !error ? grid.message : nothing) + encodingAdvice(lines));
}

/** After an output with no final line end, the text's first line comes again in mid-line. */
function splitJoinedRuns(lines: readonly Line[]): readonly Line[] {
  const [first, second] = lines.slice(0, 2).map(({ text }) => text);
  if (!second || first !== proseOf(lines[0])) return lines;
  const isHeading = /\p{Ll}{2}/u.test(first);
  const escaped = first.replace(
    /[^\p{L}\d]/gu,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  );
  const pattern = escaped.replace(/\\u\{\w+\}|\d+|[A-Z]/g, (part) =>
    LETTERS.includes(part) ? '[A-Z]' : isHeading && /^\d/.test(part) ? '\\d+' : part,
  );
  const opening = new RegExp(`${pattern}$`, 'u');
  return lines.flatMap((line, index) => {
    const at = line.text.length <= 2 * proseOf(line).length ? line.text.search(opening) : -1;
    // A row or a rule could as well be the end of a longer one, so the next line must agree.
    if (at < 1 || (!isHeading && wordingOf(lines[index + 1]) !== wordingOf(lines[1]))) return line;
    return [line.text.slice(0, at), line.text.slice(at)].map((text) => ({
      ...line,
      text: text.trim(),
    }));
  });
}

/** The boards of each run. */
function groupBoards(boards: readonly Printed[], lines: readonly Line[]): Printed[][] {
  const opensRun = openingTest(boards, lines);
  const groups: Printed[][] = [];
  const latest = new Map<number, Printed[]>();
  for (const board of boards) {
    const group = latest.get(board.width);
    // A mistyped row cuts a board into pieces.
    const last = group?.at(-1);
    const isPiece = board.fault && last?.fault && board.start - last.end <= 1;
    if (group && (isPiece || (!opensRun(board) && continues(group, board, lines)))) {
      group.push(board);
    } else latest.set(board.width, groups[groups.push([board]) - 1]);
  }
  const conquests = groups.filter(([start, ...later]) => !start.fault && later.some(isMarked));
  const widest = boards.reduce((most, { width }) => Math.max(most, width), 0);
  const widths = new Set(conquests.length > 0 ? conquests.map(([{ width }]) => width) : [widest]);
  const runs: Printed[][] = [];
  for (const group of groups) {
    const [start, before] = [group[0], runs.at(-1)];
    const isReprint = group.length === 1 && String(start.rows) === String(before?.[0].rows);
    // Where a result is due, rows of another width are what is left of it.
    const isNewSize =
      Math.min(start.width, start.rows.length) >= SMALLEST_LONE_SIDE &&
      !isMarked(start) &&
      (!before || before.some(isMarked));
    if (isReprint ? opensRun(start) : widths.has(start.width) || isNewSize) runs.push(group);
  }
  return runs;
}

/** A test for the heading of the first board, or the cell below it, if no result has the same. */
function openingTest(
  boards: readonly Printed[],
  lines: readonly Line[],
): (board: Printed) => boolean {
  const results = boards.filter(isMarked);
  const above = ({ start }: Printed): string => wordingOf(lines[start - 1]);
  const below = ({ end }: Printed): string => wordingOf(lines[end]);
  const sides = results.length > 0 ? [above, below] : [];
  const telling = sides.filter((side) => {
    const opening = side(boards[0]);
    const says = side === above ? /\p{L}{3}/u : /#\D{1,12}#/;
    return says.test(opening) && results.every((result) => side(result) !== opening);
  });
  return (board) => telling.some((side) => side(board) === side(boards[0]));
}

/** Whether a board belongs to the run so far. */
function continues(group: readonly Printed[], board: Printed, lines: readonly Line[]): boolean {
  const [start, last] = [group[0], group[group.length - 1]];
  if (isMarked(board)) return !isMarked(last) || !!board.fault || follows(start.rows, board.rows);
  if (isMarked(last) || errorIn(lines.slice(last.end, board.start).map(proseOf))) return false;
  const [before, after] = [start.rows.join(''), board.rows.join('')];
  if (board.fault || before.length !== after.length) return before.includes(after);
  // Before anything is marked, at most one letter may have spread.
  return new Set([...after].filter((letter, index) => letter !== before[index])).size <= 1;
}

/** Gives each group of boards the text around it. */
function runsOf(groups: readonly Printed[][], lines: readonly Line[]): (Run | BrokenRun)[] {
  const ends = groups.map((group) => group[group.length - 1].end);
  const around = [0, ...ends].map((end, index) => lines.slice(end, groups.at(index)?.[0].start));
  // The text between two runs names the cell of the later one, if the first is named ahead too.
  const clarityOf = (text: Line[]): number => clearest(labelsIn(text)).at(0)?.clarity ?? -1;
  const side = clarityOf(around[0]) >= clarityOf(around[groups.length]) ? 0 : 1;
  return groups.map((group, index) => {
    const [start, last] = [group[0], group[group.length - 1]];
    const inside = group.slice(1).flatMap(({ start }, at) => lines.slice(group[at].end, start));
    const next = around[index + 1];
    const after = index + 1 < groups.length ? withoutOpening(next, around[0]) : next;
    const prose = [...inside, ...after].map(proseOf);
    const isWhole = !start.fault && !isMarked(start) && !last.fault && last !== start;
    if (
      isWhole &&
      (follows(start.rows, last.rows) ||
        (!isMarked(last) && last.rows.length === start.rows.length))
    ) {
      const labels = clearest([...labelsIn(inside), ...labelsIn(around[index + side])]);
      const error = errorIn(index === 0 ? [...around[0].map(proseOf), ...prose] : prose);
      return { board: start.rows, result: last.rows, labels, prose, error };
    }
    const error = errorIn(next.map(proseOf));
    if (error) return { hasCrashed: true, fault: describeCrash('crashed', error) };
    const own = lines.slice(start.start, last.end + next.length);
    const fault =
      start.fault ??
      (isMarked(start) ? alreadyConquered(own[0]) : explainNoResult(start, own, last.fault));
    return { hasCrashed: false, fault: fault + encodingAdvice(own) };
  });
}

/** The text between two runs, less its last lines if they are worded as those before the first. */
function withoutOpening(between: readonly Line[], opening: readonly Line[]): Line[] {
  const last = between.findLastIndex(
    (line, index) =>
      wordingOf(line) !== wordingOf(opening[opening.length - between.length + index]),
  );
  return between.slice(0, last + 1);
}

/** The first few of the labels that name the chosen cell most clearly. */
function clearest(labels: readonly Label[]): Label[] {
  const best = labels.reduce((most, { clarity }) => Math.max(most, clarity), 0);
  return labels.filter(({ clarity }) => clarity === best).slice(0, MAX_LABELS);
}

/** A line without what differs from run to run. */
function wordingOf(line?: Line): string {
  return line ? proseOf(line).replace(VARYING, (part) => (/\d/.test(part) ? '#' : '@')) : '';
}

function isMarked({ rows }: Printed): boolean {
  return !isFull(rows);
}
