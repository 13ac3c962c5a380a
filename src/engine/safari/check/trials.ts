// Works out from which cell each run started. One way of naming cells must serve for all of them.
import { Cell, cellAt, contains, indexOf, neighboursOf, sameCell } from '../../grid';
import { ANIMALS, LETTERS } from '../animal';
import { Board, CONQUERED_MARK, animalAt, sizeOf } from '../board';
import { conquerFast } from '../fast/fast-conquest';
import { Label, describeMismatch } from '../text/chosen-cell';
import { MARKS } from '../text/notation';
import { Run } from './runs';

/** How a program writes the chosen cell. */
export interface Naming {
  readonly columnFirst: boolean;
  readonly fromZero: boolean;
  /** Its only pairs of numbers are not cells at all. */
  readonly unnamed?: boolean;
}

/** A run, and what its result shows by itself. */
export interface Evidence {
  readonly run: Run;
  /** 1 for each marked cell, in reading order. */
  readonly marked: Uint8Array;
  /** Whether every other cell still holds its animal. */
  readonly isIntact: boolean;
  /** The cells that it may have started from, likeliest first. */
  readonly guesses: readonly Cell[];
  /** The cell whose right conquest it is, if any. */
  readonly rightStart: Cell | null;
}

/** A run, tried under one naming. */
export interface Trial extends Evidence {
  /** The stated cell; the guesses if none is stated; none if it is off the board. */
  readonly starts: readonly Cell[];
  readonly label: Label | null;
  /** Whether the result is the conquest of the first of `starts`. */
  readonly hasRightCells: boolean;
  /** Whether it is that conquest but for the start itself, which is not marked. */
  readonly keepsStart: boolean;
  /** `[1,1] holds a Tiger, not a Lion`, if so. */
  readonly wrongAnimal: string | null;
}

/** One account of what a program did: all of its runs under one naming. */
export interface Account {
  readonly naming: Naming;
  readonly trials: readonly Trial[];
}

const NAMINGS: readonly Naming[] = [
  { columnFirst: false, fromZero: false },
  { columnFirst: true, fromZero: false },
  { columnFirst: false, fromZero: true },
  { columnFirst: true, fromZero: true },
  { columnFirst: false, fromZero: false, unnamed: true },
];
const MAX_GUESSES = 12;

/** The runs under each naming, the one that fits best first. In a tie the plainer comes first. */
export function accountsOf(runs: readonly Run[]): Account[] {
  const evidence = runs.map(examine);
  return NAMINGS.map((naming) => {
    const trials = evidence.map((one) => trialOf(one, naming));
    return { naming, trials, fit: trials.reduce((sum, trial) => sum + fitOf(trial), 0) };
  }).sort((a, b) => b.fit - a.fit);
}

/** What a run's boards show, whatever it says of its chosen cell. */
function examine(run: Run): Evidence {
  const { board, result } = run;
  const [before, after] = [board.join(''), result.join('').replace(MARKS, CONQUERED_MARK)];
  const marked = new Uint8Array(after.length).map((_, at) => Number(after[at] === CONQUERED_MARK));
  const isIntact = marked.every((mark, index) => mark === 1 || after[index] === before[index]);
  const guesses = guessStarts(board, marked);
  const { conquered } = conquerFast(board, guesses[0]);
  const isRight = isIntact && conquered.every((mark, index) => mark === marked[index]);
  return { run, marked, isIntact, guesses, rightStart: isRight ? guesses[0] : null };
}

/** The chosen animal is the strongest of those marked, or else a stronger one beside them. */
function guessStarts(board: Board, marked: Uint8Array): Cell[] {
  const size = sizeOf(board);
  const letters = board.join('');
  const kind = ANIMALS.find(({ letter }) =>
    marked.some((mark, index) => mark && letters[index] === letter),
  );
  // With nothing marked, a Deer that kept its own cell is the likeliest.
  if (!kind) return [cellAt(size, Math.max(letters.indexOf(LETTERS[LETTERS.length - 1]), 0))];
  const strongest: Cell[] = [];
  for (let index = 0; index < marked.length && strongest.length < MAX_GUESSES; index++) {
    if (marked[index] && letters[index] === kind.letter) strongest.push(cellAt(size, index));
  }
  const beside = strongest
    .flatMap(neighboursOf)
    .filter((cell) => contains(size, cell) && animalAt(board, cell).defeats(kind));
  return [...strongest, ...beside.slice(0, MAX_GUESSES)];
}

/** Of a run's labels, the one that fits best is taken. */
function trialOf(evidence: Evidence, { columnFirst, fromZero, unnamed }: Naming): Trial {
  const { run, guesses, rightStart } = evidence;
  const labels = run.labels.filter(({ clarity }) => clarity > 0 || !unnamed);
  const trials = labels.map((label): Trial => {
    const [first, second] = [label.cell.row, label.cell.column].map((at) => at + Number(fromZero));
    const cell = columnFirst ? { row: second, column: first } : { row: first, column: second };
    const starts = contains(sizeOf(run.board), cell) ? [cell] : [];
    const hasRightCells = rightStart !== null && sameCell(cell, rightStart);
    const wrongAnimal = starts.length > 0 ? describeMismatch(run.board, cell, label.animal) : null;
    const keepsStart = starts.length > 0 && !wrongAnimal && lacksOnlyStart(evidence, cell);
    return { ...evidence, starts, label, hasRightCells, keepsStart, wrongAnimal };
  });
  if (trials.length > 0) return trials.sort((a, b) => fitOf(b) - fitOf(a))[0];
  const unstated = { label: null, keepsStart: false, wrongAnimal: null };
  return { ...evidence, ...unstated, starts: guesses, hasRightCells: rightStart !== null };
}

/** Such a result can be the whole conquest of the next cell, and so pass for counting from 0. */
function lacksOnlyStart({ run: { board }, marked, isIntact }: Evidence, start: Cell): boolean {
  const own = indexOf(sizeOf(board), start);
  if (marked[own] || !isIntact) return false;
  const { conquered } = conquerFast(board, start);
  return conquered.every((mark, index) => index === own || mark === marked[index]);
}

/** The right conquest counts for most, then the stated animal, then a start that the result suggests. */
function fitOf({ starts, guesses, hasRightCells, keepsStart, wrongAnimal }: Trial): number {
  if (starts.length === 0) return 0;
  const isSuggested = keepsStart || guesses.some((cell) => sameCell(cell, starts[0]));
  return (
    1 + 8 * Number(hasRightCells || keepsStart) + 2 * Number(!wrongAnimal) + Number(isSuggested)
  );
}

/** The cell to hold a run against: the stated one or, if that is off the board, the likeliest. */
export function startOf({ starts, guesses }: Trial): Cell {
  return starts.at(0) ?? guesses[0];
}

/** How many cells a result marks. */
export function countOf({ marked }: Evidence): number {
  return marked.reduce((sum, mark) => sum + mark, 0);
}
