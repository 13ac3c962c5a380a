// Prints the results, a row at a time because a topic can take a while.

const WORK_COLUMN = 42;
const FIGURE_COLUMN = 12;
const FIGURE_FORMAT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });

/** One measurement beside the one that it is held against. */
export interface Comparison {
  readonly work: string;
  readonly measured: number;
  readonly baseline: number;
  /** The greatest ratio of the two that meets the target. */
  readonly target: number;
  /** Milliseconds unless given. */
  readonly unit?: string;
  readonly note?: string;
}

/** Starts a table, with the names of its two columns of figures. */
export function printHeading(title: string, measured: string, baseline: string): void {
  console.log(`\n${columns(title, measured, baseline, 'ratio', 'target')}`);
}

/** A miss is printed and not thrown, since a busy machine can cause one. */
export function printComparison(comparison: Comparison): void {
  const { work, measured, baseline, target, unit = 'ms', note = '' } = comparison;
  const ratio = measured / baseline;
  const figures = [measured, baseline].map((figure) => formatFigure(figure, unit));
  const row = columns(`  ${work}`, ...figures, `${FIGURE_FORMAT.format(ratio)}×`, `≤ ${target}×`);
  console.log(`${row}  ${ratio <= target ? 'met   ' : 'MISSED'}  ${note}`.trimEnd());
}

/** Three significant digits and the unit. */
export function formatFigure(figure: number, unit = 'ms'): string {
  return `${FIGURE_FORMAT.format(figure)} ${unit}`;
}

function columns(first: string, ...figures: string[]): string {
  return first.padEnd(WORK_COLUMN) + figures.map((text) => text.padStart(FIGURE_COLUMN)).join('');
}
