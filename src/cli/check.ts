// `gridworlds check`: judges the printouts of other Safari programs.
import { Size } from '@engine/grid';
import { formatCell } from '@engine/safari/board';
import { Verdict, checkPrintout } from '@engine/safari/check/check';
import { formatNumber, printable } from '@engine/wording';
import { EXIT_BAD_INPUT, EXIT_DIFFERENT, EXIT_DONE } from './exit';
import { nameOf, readText } from './input';
import { coloured, complain, print, printJson } from './terminal';

export interface CheckOptions {
  readonly size?: Size;
  readonly json?: boolean;
}

/** More would scroll the explanation off the screen. */
const LISTED_DIFFERENCES = 20;

/** One bad file does not stop the rest, and the exit status is the worst of them. */
export async function runCheck(files: readonly string[], options: CheckOptions): Promise<void> {
  let worst = EXIT_DONE;
  for (const file of files) {
    worst = Math.max(worst, await checkFile(file, options));
    process.exitCode = worst;
  }
}

async function checkFile(file: string, { size, json }: CheckOptions): Promise<number> {
  const text = await readText(file);
  const verdict = text.ok ? checkPrintout(text.value, size) : text;
  if (!verdict.ok) {
    complain(`${nameOf(file)}: ${verdict.message}`);
    const error = verdict.message;
    if (json) printJson({ file, correct: false, likelyCauses: [], differences: [], error });
    return EXIT_BAD_INPUT;
  }
  const { correct, likelyCauses, differences, explanation } = verdict.value;
  if (json) printJson({ file, correct, likelyCauses, differences, explanation });
  else print(describeVerdict(file, verdict.value));
  return correct ? EXIT_DONE : EXIT_DIFFERENT;
}

function describeVerdict(file: string, { correct, differences, explanation }: Verdict): string {
  const unlisted = differences.length - LISTED_DIFFERENCES;
  return [
    `${printable(nameOf(file))}: ${coloured(explanation, correct ? 'green' : 'red')}`,
    ...differences
      .slice(0, LISTED_DIFFERENCES)
      .map((cell) => `  ${formatCell(cell)}: expected ${cell.expected}, found ${cell.found}`),
    ...(unlisted > 0 ? [`  and ${formatNumber(unlisted)} more; --json lists them all`] : []),
  ].join('\n');
}
