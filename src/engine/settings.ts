// Reads the settings that people type, for the form, the address and the command line alike.
import { Size, areaOf, formatSize } from './grid';
import { MAX_ROUNDIES, MAX_SEED_LENGTH, MAX_SIDE, MIN_ROUNDIES, MIN_SIDE } from './limits';
import { Result, ok, refuse } from './result';
import { formatNumber, quoted } from './wording';

/** Trims and normalises a seed, so that text which looks the same gives the same board. */
export function parseSeed(text: string): Result<string> {
  // A lone surrogate cannot be put in an address; UTF-8 turns it into U+FFFD anyway.
  const seed = text
    .trim()
    .normalize('NFC')
    .replace(/\p{Cs}/gu, '\uFFFD');
  const length = Array.from(seed.slice(0, 2 * MAX_SEED_LENGTH + 1)).length;
  return length >= 1 && length <= MAX_SEED_LENGTH
    ? ok(seed)
    : refuse(`A seed must have 1 to ${MAX_SEED_LENGTH} characters.`);
}

/** One side of a grid. The label names it in the message. */
export function parseSide(text: string, label: string): Result<number> {
  return parseWholeNumber(text, label, MIN_SIDE, MAX_SIDE);
}

/** `WxH`, or `N` for a square. */
export function parseSize(text: string): Result<Size> {
  const sides = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text);
  if (!sides) return refuse(`A size looks like 12x8, or 12 for a square, not ${quoted(text)}.`);
  const [, widthText, heightText = widthText] = sides;
  const width = parseSide(widthText, 'The width');
  if (!width.ok) return width;
  const height = parseSide(heightText, 'The height');
  return height.ok ? ok({ width: width.value, height: height.value }) : height;
}

/** Holds a size that was measured, not typed, to the same limits. */
export function checkSize({ width, height }: Size): Result<Size> {
  return parseSize(`${width}x${height}`);
}

/** How many Roundies are placed at random. There must be room for the user's one as well. */
export function parseRoundyCount(text: string, size: Size): Result<number> {
  const most = Math.min(MAX_ROUNDIES, areaOf(size));
  const count = parseWholeNumber(text, 'Roundies', MIN_ROUNDIES - 1, most - 1);
  const limit = `${formatSize(size)} holds at most ${formatNumber(most)}, yours included.`;
  return count.ok ? count : refuse(`${count.message} A world of ${limit}`);
}

function parseWholeNumber(text: string, label: string, min: number, max: number): Result<number> {
  const digits = text.trim();
  const value = /^\d+$/.test(digits) ? Number(digits) : NaN;
  if (value >= min && value <= max) return ok(value);
  const found = digits ? `, not ${quoted(digits)}` : '';
  return refuse(`${label} must be a whole number from ${min} to ${formatNumber(max)}${found}.`);
}
