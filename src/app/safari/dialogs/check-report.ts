import { areaOf, indexOf } from '@engine/grid';
import { sizeOf } from '@engine/safari/board';
import { Verdict } from '@engine/safari/check/check';

/** A verdict with its differences as a mask: a million objects would stall the page on arrival. */
export interface CheckReport extends Omit<Verdict, 'differences'> {
  /** The character that each differing cell should have, as its code; 0 where the cell is right. */
  readonly expected: Uint8Array;
}

export function reportOf({ differences, ...verdict }: Verdict): CheckReport {
  const size = sizeOf(verdict.board);
  const expected = new Uint8Array(areaOf(size));
  for (const cell of differences) expected[indexOf(size, cell)] = cell.expected.charCodeAt(0);
  return { ...verdict, expected };
}
