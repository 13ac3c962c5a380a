// The verdicts on a class as a spreadsheet, the same from the page and the command line.
import { formatNumber, printable } from '../../wording';
import { Verdict } from './check';

/** A verdict and the file, or the command, that it is for. */
export interface NamedVerdict extends Verdict {
  readonly file: string;
}

/** For `csv-stringify`: a spreadsheet then sees UTF-8, and takes no name for a formula. */
export const CSV_OPTIONS = {
  header: true,
  bom: true,
  escape_formulas: true,
  record_delimiter: 'windows',
} as const;

/** Orders a class's files as people do, with `9` before `10`. */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

/** The whole verdict in words. */
export function explanationOf({ summary, details }: Verdict): string {
  return [summary, ...details].join(' ');
}

/** One row of the table. */
export function recordOf(result: NamedVerdict): Record<string, string | number> {
  return {
    file: printable(result.file),
    verdict: result.verdict,
    runs: result.runs,
    runsRight: result.runsRight,
    likelyCauses: result.likelyCauses.join(' '),
    untested: result.untested.join(' '),
    explanation: explanationOf(result),
    notes: result.notes.join(' '),
  };
}

/** `30 checked: 21 right, 2 in another notation, 6 wrong, 1 unreadable.` */
export function summarise(verdicts: readonly Verdict[]): string {
  const names = {
    right: 'right',
    'other-notation': 'in another notation',
    wrong: 'wrong',
    unreadable: 'unreadable',
  };
  const shares = Object.entries(names).flatMap(([kind, name]) => {
    const { length } = verdicts.filter(({ verdict }) => verdict === kind);
    return length > 0 ? [`${formatNumber(length)} ${name}`] : [];
  });
  return `${formatNumber(verdicts.length)} checked: ${shares.join(', ')}.`;
}
