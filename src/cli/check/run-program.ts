// `check --run`: runs a program many times, and judges all of its output together.
import { Size } from '@engine/grid';
import { MAX_INPUT_BYTES, MAX_INPUT_MEGABYTES } from '@engine/limits';
import { Verdict, judgeRuns, unreadable } from '@engine/safari/check/check';
import { Run, readRuns } from '@engine/safari/check/runs';
import { checkWithin, numberOf } from '@engine/settings';
import { decodeText } from '@engine/text/decode';
import { counted, formatNumber, printable, quoted } from '@engine/wording';
import stripAnsi from 'strip-ansi';
import { CommandError, orExit } from '../exit';
import { showProgress } from '../terminal';
import { Execution, execute } from './execute';

export const DEFAULT_TIMES = 50;
const MAX_TIMES = 1_000;
/** In seconds. */
export const DEFAULT_TIMEOUT = 10;
const MAX_TIMEOUT = 3_600;
/** After so many hangs in a row, waiting for the rest would tell nothing new. */
const MAX_HANGS = 5;
const TAIL_BYTES = 128 * 1_024;
const LONGEST_MESSAGE = 200;

interface Plan {
  readonly times: number;
  readonly timeout: number;
  readonly size?: Size;
}

/** The value of `--times`. */
export function parseTimes(text: string): number {
  return orExit(checkWithin(text, '--times', [1, MAX_TIMES]));
}

/** The value of `--timeout`. */
export function parseTimeout(text: string): number {
  const seconds = numberOf(text) || Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT) return seconds;
  const range = `above 0 and up to ${formatNumber(MAX_TIMEOUT)}`;
  throw new CommandError(`--timeout takes seconds, ${range}, not ${quoted(text)}.`);
}

/** A crash or a hang is a failed run. Output that cannot be read ends the check. */
export async function checkProgram(command: string, plan: Plan): Promise<Verdict> {
  const { times, timeout, size } = plan;
  const runs: Run[][] = [];
  const failures: string[] = [];
  let [bytesLeft, hangs, time] = [MAX_INPUT_BYTES, 0, 0];
  try {
    while (time < times && hangs < MAX_HANGS && bytesLeft >= 0) {
      showProgress(`Run ${++time} of ${times}`);
      const execution = await execute(command, timeout, bytesLeft);
      const { ending, stdout, stderr } = execution;
      bytesLeft = ending === 'flooded' ? -1 : bytesLeft - stdout.length - stderr.length;
      hangs = ending === 'hung' ? hangs + 1 : 0;
      if (ending !== 'done') {
        failures.push(`Run ${time} ${describeFailure(execution, timeout)}`);
        continue;
      }
      const text = decodeText(stdout);
      const read = text.ok ? readRuns(text.value, size) : text;
      if (!read.ok) return unreadable(`Run ${time}: ${read.message}`);
      runs.push(read.value);
    }
  } finally {
    showProgress('');
  }
  const verdict = withFailures(runs.flat(), failures);
  const stopped = time < times ? [`It was stopped after ${time} of ${counted(times, 'run')}.`] : [];
  return { ...verdict, notes: [...verdict.notes, ...stopped] };
}

/** Judges the runs that finished. Any crash or hang makes the verdict wrong. */
function withFailures(runs: readonly Run[], failures: readonly string[]): Verdict {
  const judged = runs.length > 0 ? judgeRuns(runs) : unreadable('');
  if (failures.length === 0) return judged;
  const total = runs.length + failures.length;
  const summary = `Not correct: ${formatNumber(failures.length)} of ${counted(total, 'run')} did not finish. ${failures[0]}`;
  const others =
    runs.length > 0 ? [`Those that finished: ${judged.summary}`, ...judged.details] : [];
  return { ...judged, verdict: 'wrong', runs: total, untested: [], summary, details: others };
}

function describeFailure({ ending, status, stdout, stderr }: Execution, timeout: number): string {
  const limit =
    ending === 'hung'
      ? `was still running after ${counted(timeout, 'second')}`
      : `took the output past ${MAX_INPUT_MEGABYTES} MB`;
  const what = ending === 'crashed' ? `crashed (${status})` : limit;
  const message = lastMessage(stderr) ?? lastMessage(stdout);
  return message ? `${what}. Its last message: "${message}"` : `${what}, without a message.`;
}

/** Java and Node end with a stack trace, whose last error line says more than its last line. */
function lastMessage(output: Buffer): string | undefined {
  const tail = decodeText(output.subarray(-TAIL_BYTES));
  if (!tail.ok) return undefined;
  const lines = stripAnsi(tail.value).match(/^[ \t]*\S.*/gm) ?? [];
  const line =
    lines.findLast((text) => /^\S/.test(text) && /error|exception/i.test(text)) ?? lines.at(-1);
  return line && printable(line.trim().slice(0, LONGEST_MESSAGE));
}
