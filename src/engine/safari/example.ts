import { Cell } from '../grid';
import { Board } from './board';

/** The worked example of the classic exercise. */
export const EXAMPLE_BOARD: Board = [
  'TLLWTLWLDL',
  'TWTDDDDLLT',
  'WLTDDWTTDL',
  'WDTDWDLDTL',
  'WLDWDWWWDW',
  'DDDWTWWLWW',
  'WLWDTWLLDD',
  'TWDWWLWWWT',
  'DWTTTTWTTD',
  'LLDTLDWDTW',
];

export const EXAMPLE_CELL: Cell = { row: 10, column: 9 };
