// Results go to standard output and messages to standard error.
import { printable } from '@engine/wording';
import { EXIT_BAD_INPUT, errorCodeOf } from './exit';

const COLOUR_CODES = { red: 31, green: 32, yellow: 33 } as const;
export type Colour = keyof typeof COLOUR_CODES;

/** Prints a result. The process is never ended by hand, so a slow pipe still gets all of it. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Prints one object on one line. The escapes of `printable` are valid JSON too. */
export function printJson(report: object): void {
  print(printable(JSON.stringify(report)));
}

/** Prints a message, on one line whatever text of the user's it holds. */
export function complain(message: string): void {
  process.stderr.write(`gridworlds: ${printable(message)}\n`);
}

/** Prints what the reader had to assume, apart from the results. */
export function printNotes(notes: readonly string[]): void {
  for (const note of notes) complain(`Note: ${note}`);
}

/** Colours text for a person at a terminal, and leaves it plain for everyone else. */
export function coloured(text: string, colour: Colour): string {
  const { NO_COLOR, TERM } = process.env;
  const isWanted = process.stdout.isTTY && !NO_COLOR && TERM !== 'dumb';
  return isWanted ? `\x1b[${COLOUR_CODES[colour]}m${text}\x1b[39m` : text;
}

/** A reader that stops early, as `head` does, is no fault. A full disk is. */
export function endOnBrokenOutput(): void {
  process.stdout.on('error', (error) => {
    if (errorCodeOf(error) === 'EPIPE') process.exit();
    complain(`The output cannot be written (${errorCodeOf(error)}).`);
    process.exit(EXIT_BAD_INPUT);
  });
  process.stderr.on('error', () => process.exit());
}
