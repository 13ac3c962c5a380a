// `gridworlds check`: judges the output of other Safari programs, from files or by running them.
import { Size } from '@engine/grid';
import { Verdict, checkOutput, unreadable } from '@engine/safari/check/check';
import { NamedVerdict } from '@engine/safari/check/results-table';
import { CommandError, EXIT_BAD_INPUT, EXIT_DIFFERENT, EXIT_DONE, refuseUnused } from '../exit';
import { readText } from '../input';
import { filesOf } from './files';
import { Format, printEnd, printVerdict } from './report';
import { DEFAULT_TIMEOUT, DEFAULT_TIMES, checkProgram } from './run-program';

export interface CheckOptions extends Format {
  readonly size?: Size;
  readonly anyNotation?: boolean;
  readonly run?: readonly string[];
  readonly times?: number;
  readonly timeout?: number;
}

/** One bad file does not stop the rest, and the exit status is the worst of them. */
export async function runCheck(names: readonly string[], options: CheckOptions): Promise<void> {
  const { run, size, times = DEFAULT_TIMES, timeout = DEFAULT_TIMEOUT } = options;
  const plan = { times, timeout, size };
  checkUsage(names, options);
  const subjects = run ?? (await filesOf(names));
  const results: NamedVerdict[] = [];
  let worst = EXIT_DONE;
  for (const file of subjects) {
    const verdict = await (run ? checkProgram(file, plan) : checkFile(file, size));
    process.exitCode = worst = Math.max(worst, statusOf(verdict, options));
    printVerdict({ ...verdict, file }, options, subjects.length === 1);
    results.push({ ...verdict, file, shown: null });
  }
  printEnd(results, options);
}

function checkUsage(names: readonly string[], { run, times, timeout }: CheckOptions): void {
  if (run && names.length > 0) {
    const advice = 'A command goes in quotes: --run "python3 safari.py"';
    throw new CommandError(`Give files or --run, not both. ${advice}.`);
  }
  if (run) return;
  if (names.length === 0) throw new CommandError("missing required argument 'file', or --run");
  refuseUnused('--times', times, 'it goes with --run');
  refuseUnused('--timeout', timeout, 'it goes with --run');
}

async function checkFile(file: string, size?: Size): Promise<Verdict> {
  const text = await readText(file);
  return text.ok ? checkOutput(text.value, size) : unreadable(text.message);
}

function statusOf({ verdict }: Verdict, { anyNotation }: CheckOptions): number {
  if (verdict === 'unreadable') return EXIT_BAD_INPUT;
  const passes = verdict === 'right' || (verdict === 'other-notation' && anyNotation);
  return passes ? EXIT_DONE : EXIT_DIFFERENT;
}
