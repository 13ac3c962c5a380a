// What is drawn around a board without being part of it: rules, axes and column headings.
import { wordsOf } from './row';

const RULE_CHARACTERS = /^[-_=+*~#|:\s]+$/;
const AXIS_NAME = /^(?:[xz]|[xz] ?(?:-*>|[→↓])|[↓v]|z ?[\\/] ?x|x ?[\\/] ?z)$/i;
const DIMENSIONS = /^(?!0|1\b)\d+ ?[x×, ] ?(?!0|1\b)\d+$/i;
const CODE_FENCE = /^```\w{0,12}$/;
const NUMBERED_COLUMN = /^(\D{0,12})(\d{1,4})$/;
const COLUMN_WORD = /^(?:col(?:umn)?s?\.?|rows?|[xyz]|[yz]\\x|x\\[yz]|r\\c|[#\\+→]|-+>)$/i;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A horizontal line such as `+---+` or `=====`. */
export function isRule(text: string): boolean {
  return RULE_CHARACTERS.test(text);
}

/** A lone `x`, a size such as `3 x 3`, or a Markdown fence: all short enough to pass for cells. */
export function isCaption(text: string): boolean {
  return AXIS_NAME.test(text.trim()) || DIMENSIONS.test(text) || CODE_FENCE.test(text);
}

/** Whether a line numbers or letters exactly this many columns, as `1 2 3` and `A B C` do. */
export function isColumnHeader(text: string, width: number): boolean {
  const words = wordsOf(text);
  // A corner or an axis name may stand beside the labels. X, Y and Z can be labels themselves.
  return [words, words.filter((word) => !COLUMN_WORD.test(word))].some((candidates) => {
    const labels =
      candidates.length === 1 ? candidates[0].slice(0, width + 1).split('') : candidates;
    return labels.length === width && (countsUp(labels) || spellsAlphabet(labels));
  });
}

/** From 0 or from 1, after any common prefix. Narrow columns show only the last digit. */
function countsUp(labels: readonly string[]): boolean {
  const [, prefix, first] = NUMBERED_COLUMN.exec(labels[0]) ?? [];
  const start = Number(first);
  return (
    start <= 1 &&
    labels.every((label, index) => {
      const [, ownPrefix, digits] = NUMBERED_COLUMN.exec(label) ?? [];
      return ownPrefix === prefix && [start + index, (start + index) % 10].includes(Number(digits));
    })
  );
}

function spellsAlphabet(labels: readonly string[]): boolean {
  return labels.every((label, index) => label.toUpperCase() === ALPHABET[index]);
}
