// Step 3, find the board: the rows of the first one, with nothing lost around or between them.
import { Size } from '../grid';
import { Refusal, refuse } from '../result';
import { formatNumber } from '../wording';
import { Judgement, judgeRow, settleDoubts } from './fillers';
import { Line, MAX_LINES } from './lines';
import { EMPTY, Notation, Reading } from './notation';
import { noteOnFillers, noteOnRest, noteOnRules, takenAsTitle } from './notes';
import { Row, isDecoration, isFiller, readRow } from './row';
import { Shape, cellsOf, likenessOf, refuseTypo } from './typos';

/** A board's rows, which may still differ in length. */
export interface Found {
  readonly rows: readonly Row[];
  readonly shape: Shape;
}

/** A line, and the row that it is, if it is one. */
interface Entry {
  readonly line: Line;
  readonly row: Row | null;
}

/** A lone row with fewer cells is more likely a legend than a board without its line breaks. */
const SMALLEST_LONE_BOARD = 16;
/** Blank lines between smaller groups of rows are spacing, and do not suggest several boards. */
const SMALLEST_STACKED_HEIGHT = 3;
/** Each false start costs a pass over the text. */
const MAX_FALSE_STARTS = 5;
const SEARCHED_FOR_TYPOS = 50;

/** The first board in the lines, or null if no line is like a row. */
export function findBoard(
  lines: readonly Line[],
  notation: Notation,
  size?: Size,
): Reading<Found> | null {
  let entries: Entry[] = lines.map((line) => ({ line, row: readRow(line, notation) }));
  if (!entries.some(isSolid)) return refuseMostlyCells(lines, notation);
  const notes: string[] = [];
  for (;;) {
    const { start, end, shape } = outline(entries, notation, size);
    const board = collect(entries, start, end, shape, size);
    if (!board.ok) return board;
    const { rows } = board.value;
    const rest = entries.slice(end);
    const isStray = rows.length === 1 && rows[0].cells.length < SMALLEST_LONE_BOARD;
    if (!isStray || !rest.some(isSolid) || notes.length === MAX_FALSE_STARTS) {
      if (end === MAX_LINES)
        return refuse(`No board ends within the first ${formatNumber(MAX_LINES)} lines.`);
      return {
        ...board,
        notes: [
          ...notes,
          ...board.notes,
          ...noteOnRest(
            rest.map(({ line }) => line),
            rest.flatMap(({ row }) => (row?.cells.trim() && judgeRow(row, shape).isRow ? row : [])),
            rows,
            notation,
          ),
        ],
      };
    }
    notes.push(takenAsTitle(rows[0].line));
    entries = rest;
  }
}

/**
 * How many rows the first board of a stack has. A gap ends a board if the rows above it have the
 * wanted height, or if those below it have another width or are as many again.
 */
export function heightOfFirst(
  rows: readonly { line: Line; cells: string }[],
  wanted: number,
): number {
  const ends = [...gapsIn(rows), rows.length];
  const complete = ends.find(
    (end) => end === wanted || rows.at(end)?.cells.length !== rows[end - 1].cells.length,
  );
  if (complete === wanted) return wanted;
  const [first, second] = ends;
  return first >= SMALLEST_STACKED_HEIGHT && second === 2 * first
    ? first
    : (complete ?? rows.length);
}

/** The indexes of the rows that have more space above them than the others. */
function gapsIn(rows: readonly { line: Line }[]): number[] {
  const steps = rows.slice(1).map(({ line }, index) => line.place - rows[index].line.place);
  const spacing = steps.reduce((least, step) => Math.min(least, step), Infinity);
  return steps.flatMap((step, index) => (step > spacing ? [index + 1] : []));
}

/** Where the first board's lines start and end, its rules and mistyped rows included. */
function outline(
  entries: readonly Entry[],
  notation: Notation,
  size?: Size,
): { start: number; end: number; shape: Shape } {
  const first = entries.findIndex(isSolid);
  const endOf = (goesOn: (entry: Entry) => boolean): number => {
    const end = entries.findIndex((entry, index) => index > first && !goesOn(entry));
    return end < 0 ? entries.length : end;
  };
  const isPlain = ({ line, row }: Entry): boolean => row !== null || isDecoration(line);
  const shape = shapeOf(
    entries
      .slice(first, endOf(isPlain))
      .filter(isSolid)
      .map(({ row }) => row),
    notation,
  );
  const isMistyped = ({ line, row }: Entry): boolean =>
    !row && likenessOf(line, shape) === 'mistyped';
  const start =
    entries.slice(0, first).findLastIndex((entry) => !isPlain(entry) || isMistyped(entry)) + 1;
  const end = endOf((entry) => isPlain(entry) || isMistyped(entry));
  const stack = entries.slice(start, end).flatMap((entry) => {
    const counts = entry.row ? judgeRow(entry.row, shape).isRow : isMistyped(entry);
    return counts ? [{ line: entry.line, cells: entry.row?.cells ?? '' }] : [];
  });
  const next = stack.at(heightOfFirst(stack, size?.height ?? shape.width));
  return { start, end: next ? entries.findIndex(({ line }) => line === next.line) : end, shape };
}

/** The rows among those lines, unless one of the lines, or one that touches them, is mistyped. */
function collect(
  entries: readonly Entry[],
  start: number,
  end: number,
  shape: Shape,
  size?: Size,
): Reading<Found> {
  const block = entries.slice(start, end);
  const title = start > 0 ? entries[start - 1].line : undefined;
  const [first, last] = [block.findIndex(isSolid), block.findLastIndex(isSolid)];
  const candidates = block.flatMap(({ row }, index): (Row & Judgement)[] => {
    if (!row) return [];
    const { isRow, inDoubt } = judgeRow(row, shape, index === 0 ? title : undefined);
    return [{ ...row, isRow, inDoubt: inDoubt && !(isRow && index > first && index < last) }];
  });
  const rows = settleDoubts(candidates, shape, size?.height ?? shape.width);
  const notes = noteOnFillers(candidates, rows);

  const spacing = block.length > 1 ? block[1].line.place - block[0].line.place : 1;
  for (let index = Math.max(start - 1, 0); index <= end && index < entries.length; index++) {
    const { line, row } = entries[index];
    const likeness = row ? 'title' : likenessOf(line, shape);
    if (likeness === 'title') continue;
    const nearest = entries[Math.max(start, Math.min(index, end - 1))].line;
    const touches = Math.abs(line.place - nearest.place) <= spacing;
    // With rows on both sides, even a line without one valid cell takes the place of a row.
    const isInside =
      index > start + first &&
      (index < start + last ||
        (rows.length !== shape.width && isSolid(entries.at(index + 1)) && index === end));
    if (touches && (likeness === 'mistyped' || isInside)) return refuseTypo(line, shape);
    if (touches || likeness === 'mistyped') notes.push(takenAsTitle(line));
  }
  const [gap] = shape.vacant === EMPTY ? gapsIn(rows) : [];
  if (gap) notes.push(`The blank line above line ${rows[gap].line.number} was not read as a row.`);
  return {
    ok: true,
    value: { rows, shape },
    notes: [
      ...notes,
      ...noteOnRules(
        block.map(({ line }) => line),
        rows,
      ),
    ],
  };
}

/** The shape that most of the first three rows have, so that a message can blame the first. */
function shapeOf(rows: readonly Row[], notation: Notation): Shape {
  const marks = [...notation.vacant].filter((mark) =>
    rows.some(({ cells }) => cells.includes(mark)),
  );
  // Empty cells are vacant if no mark is, or if they lie among the others and not just beside them.
  const outlines = rows.map(({ cells }) => cells.trimEnd().replace(/\S/g, '#'));
  const isHoled =
    rows.some(({ cells }, index) => cells.includes(EMPTY) && outlines[index] !== outlines[0]) ||
    outlines[0].includes('# ');
  const leavesEmpty = notation.vacant !== '' && (marks.length === 0 || isHoled);
  const widthOf = ({ cells }: Row): number => (leavesEmpty ? cells : cells.trim()).length;
  const typical = rows.length > 2 && widthOf(rows[1]) === widthOf(rows[2]) ? rows[1] : rows[0];
  const vacant = marks.join('') + (leavesEmpty ? EMPTY : '');
  return {
    notation,
    width: widthOf(typical),
    style: typical.style,
    numbered: typical.label !== null,
    vacant,
  };
}

function isSolid(entry?: Entry): entry is Entry & { row: Row } {
  return !!entry?.row && !isFiller(entry.row);
}

/** A board with a typo in every row is more likely than no board at all. */
function refuseMostlyCells(lines: readonly Line[], notation: Notation): Refusal | null {
  for (const line of lines.slice(0, SEARCHED_FOR_TYPOS)) {
    const cells = cellsOf(line, { notation, numbered: true, style: 'separated' }).filter(Boolean);
    const style = cells[0]?.length > 1 ? 'named' : 'separated';
    const shape: Shape = { notation, width: cells.length, style, numbered: true, vacant: '' };
    const isCandidate = cells.length > 2 && !isDecoration(line);
    if (isCandidate && likenessOf(line, shape) === 'mistyped') return refuseTypo(line, shape);
  }
  return null;
}
