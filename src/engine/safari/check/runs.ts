// Cuts a program's output into runs: a full board, and the boards that follow from it.
import { Size, areaOf, sameSize } from '../../grid';
import { checkInputSize } from '../../limits';
import { Result, ok, refuse } from '../../result';
import { readGrid } from '../../text/grid-text';
import { Line, MAX_LINES, MAX_LINE_ENDS, isJsonObject, linesOf } from '../../text/lines';
import { formatNumber } from '../../wording';
import { Board, sizeOf } from '../board';
import { Label, countIn, labelsIn } from '../text/claims';
import { BOARD_NOTATION, HEADING_EDGES } from '../text/notation';
import { Printed, boardsIn, isFull } from './boards';

/** One conquest, as a program printed it. */
export interface Run {
  readonly board: Board;
  /** Its last board, as printed. */
  readonly result: readonly string[];
  /** The pairs of numbers that name its chosen cell most clearly. */
  readonly labels: readonly Label[];
  readonly count: number | null;
}

/** 500 lines for each of a thousand runs. It bounds the work that junk can cause. */
export const MAX_OUTPUT_LINES = 500_000;
/** A trace may list every cell that it visits, and the chosen one comes early. */
const MAX_LABELS = 4;
const PARTS = 'A printout has the board, the chosen cell and the board after.';

/** Every run in a text. There is at least one, and none is broken. */
export function readRuns(text: string, size?: Size): Result<Run[]> {
  const limited = checkInputSize(text.length);
  if (!limited.ok) return limited;
  if (isJsonObject(text)) return refuse(`This is JSON, not a printout. ${PARTS}`);
  const lines = linesOf(text, HEADING_EDGES, MAX_OUTPUT_LINES);
  const lineEnds = text.split('\n', MAX_LINE_ENDS).length;
  if (lines.length === MAX_OUTPUT_LINES || lineEnds === MAX_LINE_ENDS) {
    const [full, all] = [MAX_OUTPUT_LINES, MAX_LINE_ENDS].map(formatNumber);
    return refuse(`A printout has fewer than ${full} lines of text, and ${all} with blank ones.`);
  }
  const boards = boardsIn(lines, size);
  if (!boards.ok) return boards;
  const groups = groupBoards(boards.value);
  if (groups.length === 0) {
    const grid = readGrid(lines.slice(0, MAX_LINES), BOARD_NOTATION, size);
    return grid?.ok === false ? grid : refuse(`No board was found. ${PARTS}`);
  }
  const lone = groups.find(
    (group) => group.length === 1 || !follows(group[0], group[group.length - 1]),
  );
  if (!lone) return ok(runsOf(groups, lines));
  const { number } = lines[lone[0].start];
  return refuse(`No result follows the board that starts on line ${number}. ${PARTS}`);
}

/** The boards of each run. A lone board is left out if it is only a reprint or a legend. */
function groupBoards(boards: readonly Printed[]): Printed[][] {
  const groups: Printed[][] = [];
  const areAlike = (a: Printed, b: Printed): boolean => sameSize(sizeOf(a.rows), sizeOf(b.rows));
  for (const board of boards) {
    const group = groups.findLast(([start]) => areAlike(start, board));
    if (!isFull(board.rows) || (group && continues(group, board))) group?.push(board);
    else groups.push([board]);
  }
  const whole = groups.find(({ length }) => length > 1);
  return groups.filter(([start, result], index) => {
    const isReprint = index > 0 && String(groups[index - 1][0].rows) === String(start.rows);
    return result || !whole || (areAlike(start, whole[0]) && !isReprint);
  });
}

/** Before anything is marked, a full board goes on with a run if at most one letter has spread. */
function continues(group: readonly Printed[], { rows }: Printed): boolean {
  if (!isFull(group[group.length - 1].rows)) return false;
  const before = group[0].rows.join('');
  return new Set([...rows.join('')].filter((letter, index) => letter !== before[index])).size <= 1;
}

/** A result follows from a board if most of the animals that it shows are where they were. */
function follows(start: Printed, result: Printed): boolean {
  const [before, after] = [start.rows.join(''), result.rows.join('')];
  let balance = 0;
  for (let index = 0; index < after.length; index++) {
    if (after[index] === before[index]) balance++;
    else if (isFull([after[index]])) balance--;
  }
  return balance >= 0 || isFull(result.rows);
}

/** Gives each group of boards the chosen cell and the count that the text around it states. */
function runsOf(groups: readonly Printed[][], lines: readonly Line[]): Run[] {
  const ends = groups.map((group) => group[group.length - 1].end);
  const inside = groups.map((group) =>
    group.slice(1).flatMap(({ start }, index) => lines.slice(group[index].end, start)),
  );
  const around = [0, ...ends].map((end, index) => lines.slice(end, groups.at(index)?.[0].start));
  // The text between two runs names the cell of the later one, if the first is named ahead too.
  const clarityOf = (text: Line[]): number => clearest(labelsIn(text)).at(0)?.clarity ?? -1;
  const side = clarityOf(around[0]) >= clarityOf(around[groups.length]) ? 0 : 1;
  return groups.map((group, index) => {
    const board = group[0].rows;
    const next = around[index + 1];
    const after = index + 1 < groups.length ? withoutOpening(next, around[0]) : next;
    return {
      board,
      result: group[group.length - 1].rows,
      labels: clearest([...labelsIn(inside[index]), ...labelsIn(around[index + side])]),
      count: countIn(inside[index], after, areaOf(sizeOf(board))),
    };
  });
}

/** The text between two runs, less its last lines if they are worded as those before the first. */
function withoutOpening(between: readonly Line[], opening: readonly Line[]): Line[] {
  const wordingOf = (line?: Line): string | undefined => line?.text.replace(/\d+/g, '0');
  const last = between.findLastIndex(
    (line, index) => wordingOf(line) !== wordingOf(opening.at(index - between.length)),
  );
  return between.slice(0, last + 1);
}

/** The first few of the labels that name the chosen cell most clearly. */
function clearest(labels: readonly Label[]): Label[] {
  const best = labels.reduce((most, { clarity }) => Math.max(most, clarity), 0);
  return labels.filter(({ clarity }) => clarity === best).slice(0, MAX_LABELS);
}
