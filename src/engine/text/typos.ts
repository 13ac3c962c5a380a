// Tells a mistyped row from a title. In doubt it is a row: a message costs less than a misread.
import { Refusal, refuse } from '../result';
import { quoted } from '../wording';
import { isCaption, isColumnHeader, isRule } from './decoration';
import { Line } from './lines';
import { Notation } from './notation';
import { Style, fieldsOf, marksOf } from './row';
import { Shape, linesUp } from './shape';

/** Words that no slip of the finger makes of a row, although some are mostly marks. */
const TITLE_WORD =
  /\b(?:safari|flatworld|board|world|grid|map|animals?|round(?:y|ies)|example|test|start|input|title|total|notes?|week|end|done|cells?)\b/i;
const CAPITALISED = /^\p{Lu}\p{Ll}{1,30}(?:[\s\d:.,;!]|\p{Lu}\p{Ll}|$)/u;
/** A cell with one stray character is still this short. */
const SHORT_WORD = 2;

/** Whether a line that is no valid row was probably meant as one. */
export function resemblesRow(line: Line, shape: Shape, notation: Notation): boolean {
  const { text } = line;
  // `x` or `x->` names an axis, unless it fills just the place of a row.
  if (isCaption(text)) return /^x/i.test(text) && linesUp(line, shape);
  if (isColumnHeader(text, shape.width)) return false;
  const { label, words: fields } = fieldsOf(line);
  const words = fields.filter(Boolean);
  const titled = TITLE_WORD.test(text);
  // A typo that is itself a separator or a bracket shows only in the line as it was typed.
  const isAligned = linesUp(line, shape) && countMarks(text, notation) > 0;
  if (isRule(text)) return !isOrnate(text) && (isAligned || fillsRow(text, words, shape, notation));
  if (isAligned && !titled && !CAPITALISED.test(text)) return true;
  // A digit in the first cell looks like a row number, so the line is judged both ways.
  const readings = label === null ? [words] : [words, [String(label), ...words]];
  return (
    (!titled && fillsSpreadsheetRow(fields, label, shape)) ||
    readings.some(
      (reading) =>
        resemblesSeparatedRow(reading, shape, notation) ||
        holdsWholeRow(reading, shape, notation) ||
        (!titled && resemblesPackedRow(reading, shape, notation)) ||
        (!titled && shape.style === 'named' && reading.length === shape.width),
    )
  );
}

/** With no valid row to compare with, a line that is mostly cells is the best clue. */
export function isMostlyCells(line: Line, notation: Notation): boolean {
  const words = fieldsOf(line).words.filter(Boolean);
  if (words.length === 1) {
    return !TITLE_WORD.test(line.text) && 2 * countMarks(words[0], notation) > words[0].length;
  }
  return 2 * words.filter((word) => marksOf(word, notation) !== null).length > words.length;
}

/** Names the first cell of a mistyped row that is not valid. */
export function refuseTypo(line: Line, style: Style, notation: Notation): Refusal {
  const { words } = fieldsOf(line);
  const isPacked = style === 'packed' || words.length === 1;
  const cells = isPacked ? words.join('') : words;
  let position = 0;
  for (const cell of cells) {
    position++;
    if (marksOf(cell, notation) === null) return refuseCell(line, position, cell, notation);
  }
  return refuseCell(line, 1, line.text, notation);
}

/** The message for one bad cell. */
export function refuseCell(line: Line, cell: number, found: string, notation: Notation): Refusal {
  return refuse(`Line ${line.number}, cell ${cell}: ${quoted(found)} ${notation.complaint}.`);
}

/** Corners and Markdown's colons, as in `+------+` and `|:--|`, are only found in rules. */
function isOrnate(rule: string): boolean {
  return /^\+.*\+$|^\| ?(?::-|-+:)/.test(rule);
}

/** `--+-----` is made of a rule's characters, but is a row of free squares with a typo. */
function fillsRow(
  text: string,
  words: readonly string[],
  { width }: Shape,
  notation: Notation,
): boolean {
  const joined = words.join('');
  if (joined.length !== width) return false;
  return countMarks(joined, notation) > 0 || (words.length === width && !text.includes('|'));
}

/** One field for each column and nothing longer than a cell, however many of them are empty. */
function fillsSpreadsheetRow(
  fields: readonly string[],
  label: number | null,
  { width }: Shape,
): boolean {
  // A number after empty fields was taken for a row number, along with those fields.
  const fits = fields.length === width || (label !== null && fields.includes(''));
  return fits && fields.every(isShort);
}

/** Mostly single marks, or one short word for each column at the start of the line. */
function resemblesSeparatedRow(
  words: readonly string[],
  { width, style }: Shape,
  notation: Notation,
): boolean {
  const isCell = (word: string): boolean =>
    (word.length === 1 || style === 'named') && marksOf(word, notation)?.length === 1;
  const cells = words.filter(isCell).length;
  if (cells >= 2 && 2 * cells > words.length) return true;
  if (words.length === width) return 2 * cells >= width || words.every(isShort);
  if (Math.abs(words.length - width) === 1 && cells > 0 && words.every(isShort)) return true;
  const opening = words.slice(0, width);
  return opening.every(isShort) && 2 * opening.filter(isCell).length > width;
}

/** A row that shares its line with a title or a remark. */
function holdsWholeRow(words: readonly string[], shape: Shape, notation: Notation): boolean {
  let run = 0;
  for (const word of words) {
    // Dashes around a title are ornament, and names in a legend are not cells.
    const isOrnament = word.length > 1 && isRule(word);
    const isLegend = shape.style !== 'named' && notation.names.has(word.toUpperCase());
    const marks = isOrnament || isLegend ? null : marksOf(word, notation);
    run = marks === null ? 0 : run + marks.length;
    if (run >= shape.width) return true;
  }
  return false;
}

/** Mostly marks, in the whole line or in its first word; or one word as long as a row. */
function resemblesPackedRow(
  words: readonly string[],
  { width, style }: Shape,
  notation: Notation,
): boolean {
  const mostlyMarks = (text: string): boolean =>
    2 * countMarks(text, notation) > text.length &&
    (CAPITALISED.test(text) ? Math.abs(text.length - width) <= 1 : 2 * text.length >= width);
  if (mostlyMarks(words.join(''))) return true;
  if (style !== 'packed' || words.length === 0) return false;
  const [first] = words;
  if (first.length !== width) return false;
  if (words.length > 1) return mostlyMarks(first);
  return !CAPITALISED.test(first) || 2 * countMarks(first, notation) >= width;
}

function isShort(word: string): boolean {
  return word.length <= SHORT_WORD;
}

function countMarks(text: string, { marks }: Notation): number {
  let count = 0;
  for (const character of text.toUpperCase()) if (marks.includes(character)) count++;
  return count;
}
