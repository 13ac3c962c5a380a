// Prints verdicts as text, as JSON or as a spreadsheet.
import { formatCell } from '@engine/safari/board';
import {
  CSV_OPTIONS,
  NamedVerdict,
  explanationOf,
  recordOf,
  summarise,
} from '@engine/safari/check/results-table';
import { Difference, differencesOf } from '@engine/safari/check/wrong-step';
import { formatNumber, printable } from '@engine/wording';
import { stringify } from 'csv-stringify/sync';
import { nameOf } from '../input';
import { coloured, complain, print, printJson } from '../terminal';

export interface Format {
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** More would scroll the explanation off the screen. */
const LISTED_DIFFERENCES = 20;
const COLOURS = {
  right: 'green',
  'other-notation': 'yellow',
  wrong: 'red',
  unreadable: 'red',
} as const;

/** Prints a verdict as soon as it is known. Among several, each gets one line. */
export function printVerdict(result: NamedVerdict, { json, csv }: Format, isAlone: boolean): void {
  const { file, verdict, summary, details, notes } = result;
  if (verdict === 'unreadable') complain(`${nameOf(file)}: ${summary}`);
  if (json) printJson(toJson(result));
  if (json || csv || verdict === 'unreadable') return;
  const line = `${printable(nameOf(file))}: ${coloured(summary, COLOURS[verdict])}`;
  const remarks = notes.map((note) => `Note: ${note}`);
  // Where no mistake is named, the first wrong step is all that there is to go on.
  const step = verdict === 'wrong' && result.likelyCauses.length === 0 ? details.slice(0, 1) : [];
  if (!isAlone) return print([line, ...step, ...remarks].join(' '));
  const differences = differencesIn(result);
  const unlisted = differences.length - LISTED_DIFFERENCES;
  const cells = differences
    .slice(0, LISTED_DIFFERENCES)
    .map((cell) => `${formatCell(cell)}: expected ${cell.expected}, found ${cell.found}`);
  if (unlisted > 0) cells.push(`and ${formatNumber(unlisted)} more; --json lists them all`);
  print([line, ...details, ...cells, ...remarks].join('\n  '));
}

/** Prints what needs all of the verdicts: the spreadsheet, or a summary of several. */
export function printEnd(results: readonly NamedVerdict[], { json, csv }: Format): void {
  if (csv) process.stdout.write(stringify(results.map(recordOf), CSV_OPTIONS));
  else if (!json && results.length > 1) print(`\n${summarise(results)}`);
}

function toJson(result: NamedVerdict): object {
  const { file, verdict, runs, runsRight, likelyCauses, untested, notes } = result;
  const outcome = { file, verdict, correct: verdict === 'right', runs, runsRight };
  const causes = { likelyCauses, untested, differences: differencesIn(result) };
  const wordsKey = verdict === 'unreadable' ? 'error' : 'explanation';
  return { ...outcome, ...causes, [wordsKey]: explanationOf(result), notes };
}

function differencesIn({ shown }: NamedVerdict): Difference[] {
  return shown ? differencesOf(shown.expected, shown.found) : [];
}
