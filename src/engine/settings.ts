// Reads the settings that people type, for the form, the address and the command line alike.
import { LEVELS, Level } from './flatworld/challenge/challenge';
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

/** One side of a grid, as typed. The label names it in the message. */
export function parseSide(text: string, label: string): Result<number> {
  return checkWithin(numberOf(text), label, MIN_SIDE, MAX_SIDE, text);
}

/** `WxH`, or `N` for a square. */
export function parseSize(text: string): Result<Size> {
  const sides = text.split(/[x×]/i, 3).map(numberOf);
  if (sides.length > 2 || sides.some(Number.isNaN)) {
    return refuse(`A size looks like 12x8, or 12 for a square, not ${quoted(text)}.`);
  }
  const [width, height = width] = sides;
  return checkSize({ width, height });
}

/** The level of a challenge, in either case. */
export function parseLevel(text: string): Result<Level> {
  const level = LEVELS.find((name) => name === text.trim().toLowerCase());
  return level ? ok(level) : refuse(`A level is one of ${LEVELS.join(', ')}, not ${quoted(text)}.`);
}

/** Holds a size to the limits. */
export function checkSize(size: Size): Result<Size> {
  const width = checkWithin(size.width, 'The width', MIN_SIDE, MAX_SIDE);
  if (!width.ok) return width;
  const height = checkWithin(size.height, 'The height', MIN_SIDE, MAX_SIDE);
  return height.ok ? ok(size) : height;
}

/** How many Roundies are placed at random, as typed. */
export function parseRoundyCount(text: string, size: Size): Result<number> {
  return checkRoundyCount(numberOf(text), size, text);
}

/** Holds the Roundies that are placed at random to the limits, with room for the user's one. */
export function checkRoundyCount(count: number, size: Size, typed?: string): Result<number> {
  const most = Math.min(MAX_ROUNDIES, areaOf(size));
  const checked = checkWithin(count, 'Roundies', MIN_ROUNDIES - 1, most - 1, typed);
  const limit = `${formatSize(size)} holds at most ${formatNumber(most)}, yours included.`;
  return checked.ok ? checked : refuse(`${checked.message} A world of ${limit}`);
}

/** The whole number that was typed, or NaN. Thousands may be set off, as in `1,000` or `1 000`. */
export function numberOf(text: string): number {
  // NFKC turns full-width digits and no-break spaces into plain ones.
  const plain = text.normalize('NFKC').trim();
  return /^(?:\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)$/.test(plain)
    ? Number(plain.replace(/\D/g, ''))
    : NaN;
}

/** Refuses a number outside its bounds, and quotes it as it was typed. */
function checkWithin(
  value: number,
  label: string,
  min: number,
  max: number,
  typed = String(value),
): Result<number> {
  if (value >= min && value <= max) return ok(value);
  const found = typed.trim() ? `, not ${quoted(typed.trim())}` : '';
  return refuse(`${label} must be a whole number from ${min} to ${formatNumber(max)}${found}.`);
}
