// What the reader tells the user wherever it had to choose.
import { quoted } from '../wording';
import { Judgement } from './fillers';
import { Line } from './lines';
import { Notation } from './notation';
import { Row } from './row';

/** For a line that could have been a row. */
export function takenAsTitle({ number, text }: Line): string {
  return `Line ${number}, ${quoted(text)}, was taken for a title and not a row.`;
}

/** Says which of the doubtful lines were taken for rows, and which were not. */
export function noteOnFillers(
  candidates: readonly (Row & Judgement)[],
  rows: readonly Row[],
): string[] {
  const taken = new Set(rows);
  const note = (isRow: boolean, reading: string): string[] => {
    const lines = candidates.filter((row) => row.inDoubt && taken.has(row) === isRow);
    const others = lines.length > 1 ? `, like ${lines.length - 1} more,` : '';
    return lines.slice(0, 1).map(({ line }) => `Line ${line.number}${others} was ${reading}.`);
  };
  return [
    ...note(true, 'read as a row of free squares'),
    ...note(false, 'skipped, as a rule or a blank line'),
  ];
}

/** Rules are at home between all of the rows, or after every so many. Any other gets a note. */
export function noteOnRules(block: readonly Line[], rows: readonly Row[]): string[] {
  const rowLines = new Set(rows.map(({ line }) => line));
  const rules: { line: Line; rowsAbove: number }[] = [];
  let rowsAbove = 0;
  for (const line of block) {
    if (rowLines.has(line)) rowsAbove++;
    else if (rowsAbove % rows.length > 0 && /[^\][{}]/.test(line.text))
      rules.push({ line, rowsAbove });
  }
  const period = rules.at(0)?.rowsAbove ?? rows.length;
  const isRegular = (rules.length + 1) * period === rows.length && rules.length !== 1;
  return isRegular || rows.length === 2
    ? []
    : [`Line ${rules[0].line.number}, between two rows, was skipped.`];
}

/** Further rows are another board, unless they are the few that a conquest left whole. */
export function noteOnRest(
  lines: readonly Line[],
  laterRows: readonly Row[],
  rows: readonly Row[],
  { vacant }: Notation,
): string[] {
  const [next] = laterRows;
  const conquered = lines.filter(
    ({ text }) => text.length === rows[0].line.text.length && text.includes('-'),
  );
  if (!next || (laterRows.length < rows.length && conquered.length > 0 && !vacant)) return [];
  return [`Only the first board was read: there are more rows from line ${next.line.number} on.`];
}
