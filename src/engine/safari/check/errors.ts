// Recognises what a program prints when it fails.
import { printable } from '../../wording';

/** The name of an exception, as in `IndexError`. */
const EXCEPTION = /\b[A-Z]\w*(?:Error|Exception)\b/;
const OTHER_ERROR =
  /^\W{0,9}(?:traceback \(|(?:fatal )?(?:error|exception)\b(?! ?(?:count|rate|[:=] ?(?:0|none)$)))|: (?:fatal )?error[: ]|segmentation fault|core dumped|panicked at|stack overflow/i;
/** In C, an overflow shows only as a signal or as an exit status. */
const OVERFLOW =
  /RecursionError|recursion depth|stack ?overflow|call stack|segmentation|SIGSEGV|status (?:139|3221225725)/i;
const LONGEST_MESSAGE = 200;

/** The last line that names an error. It says more than the end of a stack trace does. */
export function errorIn(lines: readonly string[]): string | undefined {
  const messages = lines
    .map((line) => messageOf(line).trimStart())
    .filter((line) => !line.startsWith('at '));
  return messages.findLast((line) => EXCEPTION.test(line) || OTHER_ERROR.test(line));
}

/** What a failed program said last: its error, or else any line. */
export function lastMessageIn(lines: readonly string[]): string | undefined {
  return errorIn(lines) ?? lines.map(messageOf).findLast(Boolean)?.trimStart();
}

/** Says how a run ended, with its last message and, for an endless recursion, the usual cause. */
export function describeCrash(ending: string, message?: string): string {
  const crash = message
    ? `${ending}. Its last message: "${message}".`
    : `${ending}, without a message.`;
  const cause =
    'This is often a stack overflow, from marking a cell after the recursive call: mark it before.';
  return OVERFLOW.test(crash) ? `${crash} ${cause}` : crash;
}

/** A line as a verdict quotes it. */
export function messageOf(line: string): string {
  return printable(line.slice(0, LONGEST_MESSAGE).trimEnd());
}
