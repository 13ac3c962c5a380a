// `check --run`: builds a program, runs it many times, and judges all of its output together.
import { Size } from '@engine/grid';
import { MAX_INPUT_BYTES, MAX_INPUT_MEGABYTES } from '@engine/limits';
import { judgeRuns } from '@engine/safari/check/check';
import { describeCrash, errorIn, lastMessageIn } from '@engine/safari/check/errors';
import { BrokenRun, Run, readRuns } from '@engine/safari/check/runs';
import { Verdict, unreadable } from '@engine/safari/check/verdict';
import { decodeText } from '@engine/text/decode';
import { counted, quoted } from '@engine/wording';
import stripAnsi from 'strip-ansi';
import { CommandError } from '../exit';
import { Execution, IS_WINDOWS, execute } from './execute';

/** A program to check: a student's submission, or a bare command. */
export interface Program {
  readonly command: string;
  readonly folder?: string;
  /** What `{}` stands for, in a submission. */
  readonly file?: string;
}

/** What is done with every program. */
export interface Plan {
  readonly build?: string;
  readonly times: number;
  readonly timeout: number;
  readonly input?: string;
  readonly size?: Size;
}

/** After so many hangs in a row, waiting for the rest would tell nothing new. */
const MAX_HANGS = 5;
const LEAST_BUILD_SECONDS = 120;
/** Enough to press Enter after each step of the largest usual conquest. */
const EMPTY_LINES = '\n'.repeat(200);
const TAIL_BYTES = 128 * 1_024;
/** What a Unix shell and cmd.exe exit with when they cannot start a command. */
const NOT_FOUND: readonly unknown[] = [126, 127, 9009];

/** A crash or a hang is a failed run, and the others go on. `onRun` hears of each. */
export async function checkProgram(
  program: Program,
  plan: Plan,
  onRun: () => void,
): Promise<Verdict> {
  const { times, timeout, size } = plan;
  const failure = await build(program, plan);
  if (failure) return { ...unreadable(`Not correct: the build ${failure}`), verdict: 'wrong' };

  const input =
    plan.input === undefined
      ? EMPTY_LINES
      : `${plan.input.replaceAll('\\n', '\n')}\n${EMPTY_LINES}`;
  const runs: (Run | BrokenRun)[][] = [];
  let [maxBytes, hangs] = [MAX_INPUT_BYTES, 0];
  while (runs.length < times && hangs < MAX_HANGS && maxBytes >= 0) {
    const execution = await execute(program.command, {
      ...program,
      input,
      seconds: timeout,
      maxBytes,
    });
    // On Windows a bare name may be a file that one student's build did not make.
    if (runs.length === 0 && !(IS_WINDOWS && plan.build)) refuseMissing(program, execution);
    const { ending, stdout, stderr } = execution;
    maxBytes = ending === 'flooded' ? -1 : maxBytes - stdout.length - stderr.length;
    hangs = ending === 'hung' ? hangs + 1 : 0;
    runs.push(runsOf(execution, plan));
    onRun();
  }
  const stopped = `It was stopped after ${runs.length} of ${counted(times, 'run')}.`;
  return { ...judgeRuns(runs.flat(), size), notes: runs.length < times ? [stopped] : [] };
}

/** How the build failed, if there is one and it did. */
async function build(program: Program, { build: command, timeout }: Plan): Promise<string | null> {
  if (!command) return null;
  const seconds = Math.max(timeout, LEAST_BUILD_SECONDS);
  const execution = await execute(command, {
    ...program,
    input: '',
    seconds,
    maxBytes: MAX_INPUT_BYTES,
  });
  refuseMissing({ ...program, command }, execution);
  return execution.ending === 'done' ? null : describeFailure(execution, 'failed', seconds);
}

/** The runs that one execution printed. An error on standard error belongs to the last of them. */
function runsOf(execution: Execution, { timeout, size }: Plan): (Run | BrokenRun)[] {
  if (execution.ending !== 'done') {
    return [{ hasCrashed: true, fault: describeFailure(execution, 'crashed', timeout) }];
  }
  const text = decodeText(execution.stdout);
  const read = text.ok ? readRuns(text.value, size) : text;
  const runs = read.ok ? read.value : [{ hasCrashed: false, fault: read.message }];
  const last = runs[runs.length - 1];
  const error =
    errorIn(lastLinesOf(execution.stderr)) ??
    (read.ok ? undefined : errorIn(lastLinesOf(execution.stdout)));
  if (!error) return runs;
  return runs.with(
    -1,
    'board' in last
      ? { ...last, error }
      : { hasCrashed: true, fault: describeCrash('crashed', error) },
  );
}

/** A command that does not exist is the user's slip. A file that a submission lacks is the student's. */
function refuseMissing({ command, file }: Program, { status, stdout, stderr }: Execution): void {
  const [name] = command.trim().split(/\s/, 1);
  const complaint = lastLinesOf(stderr).join(' ');
  // cmd.exe may exit with 1, and words its complaint in the user's language.
  const namesIt = [`: ${name}: `, `'${name}'`, `"${name}"`].some((form) =>
    complaint.includes(form),
  );
  const isMissing = NOT_FOUND.includes(status) || (IS_WINDOWS && status === 1 && namesIt);
  const isUsers =
    file === undefined || (/^[\w+-]+(?:\.\d+)?$/.test(name) && (namesIt || IS_WINDOWS));
  if (isMissing && isUsers && stdout.length === 0) {
    throw new CommandError(
      `The command ${quoted(command)} was not found, or cannot be run. ${complaint}`.trim(),
    );
  }
}

function describeFailure(
  { ending, status, stdout, stderr }: Execution,
  verb: string,
  seconds: number,
): string {
  const limit =
    ending === 'hung'
      ? `was still running after ${counted(seconds, 'second')}`
      : `took the output past ${MAX_INPUT_MEGABYTES} MB`;
  const exit = typeof status === 'number' ? `status ${status}` : status;
  const message = lastMessageIn(lastLinesOf(stderr)) ?? lastMessageIn(lastLinesOf(stdout));
  return describeCrash(ending === 'crashed' ? `${verb} (${exit})` : limit, message);
}

function lastLinesOf(output: Buffer): string[] {
  if (output.length === 0) return [];
  const tail = decodeText(output.subarray(-TAIL_BYTES));
  return tail.ok
    ? stripAnsi(tail.value)
        .trim()
        .split(/[\r\n]+/)
    : [];
}
