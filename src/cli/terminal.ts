// Results go to standard output and messages to standard error.
import { printable } from '@engine/wording';
import { EXIT_BAD_INPUT, errorCodeOf } from './exit';

const PROGRESS_WIDTH = 50;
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

/** Shows how far a long job is, in place and only to a person at a terminal. `''` clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text.padEnd(PROGRESS_WIDTH)}\r`);
}

/**
 * A reader that stops early, as `head` does, is no fault: the command goes on unheard, so that its
 * status is still that of all its work. A full disk is a fault.
 */
export function handleBrokenOutput(): void {
  process.stdout.on('error', (error) => {
    if (errorCodeOf(error) === 'EPIPE') return;
    complain(`The output cannot be written (${errorCodeOf(error)}).`);
    process.exit(EXIT_BAD_INPUT);
  });
  process.stderr.on('error', () => undefined);
}
