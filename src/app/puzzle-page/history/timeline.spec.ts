import { firstRowsOf, momentAtRow } from './timeline';

describe('the history’s rows', () => {
  const timeline = (detailCounts: number[]) => ({ detailCounts, describe: () => '' });

  it('list every detail', () => {
    expect(firstRowsOf(timeline([0, 2, 3]), 1)).toEqual([0, 1, 4, 8]);
  });

  it('list only the current entry’s details where a browser could not hold them all', () => {
    const rows = firstRowsOf(timeline(new Array(5_000).fill(1_000)), 7);
    expect(rows.at(-1)).toBe(6_000);
    expect(momentAtRow(rows, 9)).toEqual({ entry: 7, detail: 2 });
  });
});
