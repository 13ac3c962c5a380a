import fc from 'fast-check';
import { Size } from '../../grid';
import { choices, holds, messageOf, valueOf } from '../../testing/arbitraries';
import { layouts, notesOf, remarks } from '../../testing/texts';
import { MAX_LINES } from '../../text/lines';
import { randomBoard } from '../board';
import { conquer } from '../conquest';
import { EXAMPLE_BOARD, EXAMPLE_CELL } from '../example';
import { readSafari } from './board-text';
import { printBoard, printPrintout } from './printout';

const BOARD = ['TWD', 'DLW'];
const SIZE = { width: 3, height: 2 };
const boardOf = (text: string, size?: Size) => valueOf(readSafari(text, size)).board;

describe('readSafari', () => {
  it('reads back a printout', () => {
    holds(
      fc.property(choices(12), ({ board, cell }) => {
        const text = printPrintout(board, cell, conquer(board, cell));
        throwUnless(readSafari(text)).toEqual({
          ok: true,
          value: { board, chosen: cell },
          notes: [],
        });
      }),
    );
  });

  it('reads any board in any layout, between any remarks', () => {
    holds(
      fc.property(choices(12), layouts, remarks, remarks, ({ board }, layout, above, below) => {
        throwUnless(boardOf([above, ...layout(board), below].join('\r\n'))).toEqual(board);
      }),
      1_000,
    );
  });

  const forms = {
    'names in any case': 'tiger,WOLF,Deer\nDeer,Lion,Wolf',
    'a sheet with a title, margins and empty rows': 'Mine;;;;\n;;;;\n;T;W;D;\n;D;L;W\n;;;;',
    'a sheet with its own headings': ',A,B,C\n1,T,W,D\n2,D,L,W',
    'named columns': 'Column 1,Column 2,Column 3\nT,W,D\nD,L,W',
    'a ruled table': '    1 2 3\n  +-------+\n1 | T W D |\n2 | D L W |\n  +-------+',
    'a drawn table': '┌───┬───┬───┐\n│ T │ W │ D │\n├───┼───┼───┤\n│ D │ L │ W │\n└───┴───┴───┘',
    Markdown: '```text\n| c0 | c1 | c2 |\n|:--|:--|:--|\n| T | W | D |\n| D | L | W |\n```',
    'a chess diagram': '2 T W D 2\n1 D L W 1\n  a b c',
    'packed rows under packed numbers': '       123\nRow 1: TWD\nRow 2: DLW',
    'a list on one line': 'board = [["T", "W", "D"], ["D", "L", "W"]];',
    'formatted JSON': JSON.stringify([[...'TWD'], [...'DLW']], null, 2),
    'a C array': "char b[2][3] = {\n  {'T','W','D'},\n  {'D','L','W'}\n};",
    'a list of rows': '["TWD", "DLW"]',
    'cells in brackets': '[T][W][D]\n[D][L][W]',
    'colour codes': '\x1b[1;31mT\x1b[0m W D\nD \x1b[38;5;2mL\x1b[m W',
    'typographic characters': '\ufeff“T”\u00a0Ｗ\u2009D\u200b\nD L W\x1a',
    'a window title and a screen reset': '\x1b]0;D:\\zoo.exe\x07TWD\n\x1bcDLW',
    'a legend below names': 'Tiger Wolf Deer\nDeer Lion Wolf\n\nLegend: L = Lion, T = Tiger',
    'a board of another size below': 'TWD\nDLW\n\nLLLL\nLL?L',
    'old Mac line ends and blank lines': '\rT W D\r\rD L W\r',
    'a remark beside a row': 'T W D # the top\nD L W',
    'the first of two titled boards': 'Board 1\nTWD\nDLW\nBoard 2\nLLL\nLLL',
    'a seed that looks like a printout': 'TWD\nDLW\nSeed: L L L Chosen cell: [1,1]: D',
  };
  for (const [name, text] of Object.entries(forms)) {
    it(`reads ${name}`, () => {
      expect(valueOf(readSafari(text))).toEqual({ board: BOARD, chosen: null });
    });
  }

  it('reads a flattened board if it is square, or if its size is given', () => {
    expect(boardOf('T W D L')).toEqual(['TW', 'DL']);
    expect(boardOf('T W D D L W', SIZE)).toEqual(BOARD);
    expect(boardOf('T W D D L\nW', SIZE)).toEqual(BOARD);
  });

  it('reads a printout that has lost every line break', () => {
    const text = printPrintout(EXAMPLE_BOARD, EXAMPLE_CELL, conquer(EXAMPLE_BOARD, EXAMPLE_CELL));
    expect(valueOf(readSafari(text.replaceAll('\n', ' ')))).toEqual({
      board: EXAMPLE_BOARD,
      chosen: EXAMPLE_CELL,
    });
  });

  it('lets the size tell one board from two in a stack', () => {
    const text = 'LT\nLT\nLT\n\nWD\nWD\nWD';
    expect(boardOf(text).length).toBe(3);
    expect(notesOf(readSafari(text))).toEqual([jasmine.stringContaining('from line 5')]);
    expect(boardOf(text, { width: 2, height: 3 }).length).toBe(3);
    expect(boardOf(text, { width: 2, height: 6 }).length).toBe(6);
    expect(boardOf(text.replace(/[A-Z]/g, '$&$&$&')).length).toBe(6);
  });

  for (const [text, note] of [
    ['TWD\nDLW\nPlease choose again\nLLL', 'more rows from line 4'],
    ['L T W D\n\nTWD\nDLW', 'Line 1, "L T W D", was taken for a title'],
    ['TWD\nDLW\nLoin Wolfe Tigr', 'Line 3, "Loin Wolfe Tigr", was taken for a title'],
    ['TWB\n\nTWD\nDLW', 'Line 1, "TWB", was taken for a title'],
    [
      'Deer WolfLion\nTiger Wolf Deer\nDeer Lion Wolf',
      'Line 1, "Deer WolfLion", was taken for a title',
    ],
    ['[[[T,W,D],[D,L,W]],[[L,L,L,L],[L,L,L,L]]]', 'Only the first board'],
  ]) {
    it(`says what it took from ${JSON.stringify(text)}`, () => {
      expect(boardOf(text)).toEqual(BOARD);
      expect(notesOf(readSafari(text))).toEqual([jasmine.stringContaining(note)]);
    });
  }

  it('reads the largest board', () => {
    const board = randomBoard('large', { width: 1_000, height: 1_000 });
    expect(boardOf(printBoard(board)).join() === board.join()).toBeTrue();
  });

  for (const line of [
    'Chosen cell: [2,1]: D',
    'chosen: (2, 1)',
    'Selected cell = [2][1] (Deer)',
    'Starting cell: column 1, row 2',
    '"Chosen cell: [2,1]: d";;',
  ]) {
    it(`takes the cell from ${line}`, () => {
      expect(valueOf(readSafari(`TWD\nDLW\n${line}`)).chosen).toEqual({ row: 2, column: 1 });
      expect(valueOf(readSafari(`${line}\nTWD\nDLW`)).chosen).toEqual({ row: 2, column: 1 });
    });
  }

  const refusals: [string, string, Size?][] = [
    ['', 'No board was found'],
    ['Dear diary,\n-----', 'No board was found'],
    ['TWD\nDLW\nDL', 'Line 3 has 2 cells, the rows above have 3'],
    ['TW\nDLW\nDLL', 'Line 1 has 2 cells, the rows below have 3'],
    ['T,W,D\nD,,W', 'Line 2, cell 2 is empty'],
    ['T W D D L W', '6 cells on one line make no square board: give the size'],
    ['TW DDLW', 'give the size'],
    ['Lion LTWD', '5 cells on one line'],
    ['T W D D L', '5 cells on one line do not make a 3×2 board', SIZE],
    ['TW\nDD\nLW', 'is 2×3, not 3×2', SIZE],
    ['T\nW', 'The width must be a whole number from 2 to 1,000'],
    ['TW\n'.repeat(1_001), 'The height must be a whole number from 2 to 1,000'],
    [`${'?\n'.repeat(MAX_LINES)}TW\nDL`, 'within the first 20,000 lines'],

    [`${'?\n'.repeat(MAX_LINES - 2)}TW\nDL\nDL`, 'No board ends within the first 20,000 lines'],
    ['1 TWD\n2 DLW\n4 LLL', 'Line 3: row 4 follows row 2'],
    ['1 TWD\n2 DLW\nLLL', 'Line 3 has no row number'],
    ['TWD\nDLW\nChosen cell: [1,1]: L', 'Line 3: [1,1] holds a Tiger, not a Lion'],
    ['TWD\nDLW\nChosen cell: [3,1]', 'Line 3: [3,1] is off the 3×2 board'],
    ['TWD\nDLW\nChosen cell: [1,1]: B', 'Line 3: "B" is no animal'],
    ['TWD\nDLW\nChosen cell: none', 'names no clear cell'],
    ['TWD\nDLW\nChosen cell: x=1, y=2', 'names no clear cell'],
  ];
  for (const [text, cause, size] of refusals) {
    it(`refuses ${JSON.stringify(text.slice(0, 40))}`, () => {
      expect(messageOf(readSafari(text, size))).toContain(cause);
    });
  }
});
