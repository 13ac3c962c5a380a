const LONGEST_QUOTE = 40;
const NUMBER_FORMAT = new Intl.NumberFormat('en-US');

/** `10000` as `10,000`, whatever the machine's locale. */
export function formatNumber(value: number): string {
  return NUMBER_FORMAT.format(value);
}

/** A number with its noun: `1 cell`, `58 cells`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/**
 * Spells out control characters, so that a user's text cannot steer a terminal or reorder a line.
 * A tab is only a space.
 */
export function printable(text: string): string {
  return text
    .replaceAll('\t', ' ')
    .replace(
      /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

/** A user's text as a message quotes it: short and printable. */
export function quoted(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(shown)}"`;
}
