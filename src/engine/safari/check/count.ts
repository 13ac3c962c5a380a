// Finds the count among all the numbers that a program prints, by its value and not by its wording.
import { areaOf } from '../../grid';
import { animalAt, sizeOf } from '../board';
import { CELL_PAIR } from '../text/chosen-cell';
import { animalsIn } from '../text/notation';
import { Trial, countOf, startOf } from './trials';

/** A number that one run printed. */
export interface Stated {
  readonly trial: Trial;
  readonly line: string;
  readonly written: string;
  /** NaN for a word such as `None`. */
  readonly value: number;
  /** How many cells the run's result marks. */
  readonly marked: number;
  /** How far it stands from "conquer" or "capture", or Infinity if its line has neither. */
  readonly distance: number;
}

/** What a program says of its counts. */
export interface Counts {
  /** The count of each run that states one. */
  readonly stated: readonly Stated[];
  readonly wrong: readonly Stated[];
  readonly leavesOutStart: boolean;
}

/** A number's place in a kind of line, followed from run to run. */
type Figure = readonly Stated[];

/** The word, but not as the name of a function or a file, which a stack trace or a prompt shows. */
const CONQUEST = /(?<!\w[./\\]|, in )(?:conquer|captur)\p{L}*(?![\p{L}(/]|\.\p{L})/iu;
const NUMBER =
  /(?<![\p{sc=Latin}\d])(?:(?<!\S)-)?\d+(?:\.\d+)?|\b(?:[Nn]one|null|nil|undefined|NaN|nan)\b/gu;
const THOUSANDS = /,(?=\d{3}\b)(?<=\d,)(?<![[(] ?\d*,)/g;
/** So many different counts are followed by no accident. */
const DIFFERENT_COUNTS = 3;
/** A smaller number may equal the count by chance. */
const LARGE_COUNT = 11;
const NOT_READ: Counts = { stated: [], wrong: [], leavesOutStart: false };

/** Each run's count is the most telling figure that the run has. */
export function readCounts(trials: readonly Trial[]): Counts {
  const figures = figuresOf(trials);
  const right = figures
    .filter(isRight)
    .sort((a, b) => b.length - a.length || errorOf(b[0]) - errorOf(a[0]));
  // A figure that mostly stands beside a right count is something else.
  const settled = new Set(right.flat().map(({ trial }) => trial));
  const wrong = figures
    .filter((figure) => !holdsMostly(figure, ({ trial }) => settled.has(trial)) && isWrong(figure))
    .sort((a, b) => hitsOf(b) - hitsOf(a) || Math.sign(a[0].distance - b[0].distance) || 0);
  const telling = [...right, ...wrong];
  const chosen = new Map<Trial, Stated>();
  for (const stated of (telling.length > 0 ? telling : figures.filter(isLarge)).flat()) {
    if (!chosen.has(stated.trial)) chosen.set(stated.trial, stated);
  }
  const stated = trials.flatMap((trial) => chosen.get(trial) ?? []);
  // A count may leave out the chosen cell, but then it does so in every run.
  const leavesOutStart = withError(stated, -1).length > withError(stated, 0).length;
  const allowed = leavesOutStart ? -1 : 0;
  const miscounts = stated.filter((one) => errorOf(one) !== allowed);
  // What agrees in only a few runs, as a tally of Deer does when a Deer is chosen, is no count.
  if (miscounts.length === 0 && 2 * stated.length < trials.length) return NOT_READ;
  return { stated, wrong: miscounts, leavesOutStart };
}

/** It is always the count, or always one less, and its line or its record shows that this is meant. */
function isRight(figure: Figure): boolean {
  const error = errorOf(figure[0]);
  const fits = error === 0 || (error === -1 && !isExplained(figure));
  const isSteady = withError(figure, error).length === figure.length;
  return fits && isSteady && (speaksOfConquest(figure) || hasDifferentCounts(figure));
}

/** It is called a conquest and is nothing else, or follows the count at a distance or with lapses. */
function isWrong(figure: Figure): boolean {
  if (speaksOfConquest(figure) && !isExplained(figure)) return true;
  const hits = withError(figure, 0);
  const isSteady = withError(figure, errorOf(figure[0])).length === figure.length;
  return isSteady
    ? hasDifferentCounts(figure)
    : 2 * hits.length > figure.length && hasDifferentCounts(hits);
}

/** It is always the count, and that is too large to be chance. */
function isLarge(figure: Figure): boolean {
  const isExact = withError(figure, 0).length === figure.length;
  return isExact && figure.some(({ value }) => value >= LARGE_COUNT);
}

/** Whether the boards give the figure one other meaning, the same in every run. */
function isExplained(figure: Figure): boolean {
  const meanings: ((stated: Stated, area: number) => number[])[] = [
    (_, area) => [area],
    ({ marked }, area) => [area - marked],
    ({ marked }, area) =>
      [(100 * marked) / area].flatMap((share) => [Math.floor(share), Math.ceil(share)]),
    talliesOf,
  ];
  return meanings.some((meaning) =>
    figure.every((one) => meaning(one, areaOf(sizeOf(one.trial.run.board))).includes(one.value)),
  );
}

/** Of each kind that a line names, how many there were, how many are left and how many were taken. */
function talliesOf({ line, trial }: Stated): number[] {
  const { board, result } = trial.run;
  return animalsIn(line).flatMap((animal) => {
    const [before, after] = [board, result].map(
      (rows) => rows.join('').split(animal.letter).length - 1,
    );
    const own = Number(animal === animalAt(board, startOf(trial)));
    return [before, after, before - after, before - after - own];
  });
}

/** Within a run, a figure's last value counts. Cells and fractions are no figures. */
function figuresOf(trials: readonly Trial[]): Figure[] {
  const figures = new Map<string, Map<Trial, Stated>>();
  for (const trial of trials) {
    const marked = countOf(trial);
    const { letter, name } = animalAt(trial.run.board, startOf(trial));
    // The chosen animal and the s of a plural do not make another kind of line.
    const varying = new RegExp(`\\b(?:${letter}|${name})\\b|s\\b`, 'gi');
    for (const line of trial.run.prose.filter((line) => line.search(NUMBER) >= 0)) {
      const text = line.replace(THOUSANDS, '').replace(CELL_PAIR, '');
      const kind = text.replace(NUMBER, '#').replace(varying, '');
      const word = CONQUEST.exec(text);
      [...text.matchAll(NUMBER)].forEach(({ 0: written, index }, place) => {
        const value = written === 'none' ? 0 : Number(written);
        if (value % 1) return;
        const distance = word ? Math.abs(index - word.index - word[0].length) : Infinity;
        const figure = figures.get(`${place} ${kind}`) ?? new Map<Trial, Stated>();
        figures.set(
          `${place} ${kind}`,
          figure.set(trial, { trial, line, written, value, marked, distance }),
        );
      });
    }
  }
  return Array.from(figures.values(), (figure) => [...figure.values()]);
}

function errorOf({ value, marked }: Stated): number {
  return value - marked;
}

function withError(figure: Figure, error: number): Figure {
  return figure.filter((stated) => errorOf(stated) === error);
}

function hitsOf(figure: Figure): number {
  return withError(figure, 0).length;
}

function holdsMostly(figure: Figure, test: (stated: Stated) => boolean): boolean {
  return 2 * figure.filter(test).length > figure.length;
}

function speaksOfConquest([{ distance }]: Figure): boolean {
  return distance < Infinity;
}

function hasDifferentCounts(figure: Figure): boolean {
  return new Set(figure.map(({ marked }) => marked)).size >= DIFFERENT_COUNTS;
}
