import fc from 'fast-check';
import { Size } from '../../grid';
import { drawnWorld, holds, messageOf, valueOf, worlds } from '../../testing/arbitraries';
import { layouts, remarks } from '../../testing/texts';
import { printWorld } from './printout';
import { readFlatworld } from './world-text';

/** Its first and last rows are free, and so easily mistaken for decoration. */
const WORLD = drawnWorld('....', 'O..O', '.O..', '....');
const SIZE = WORLD.size;

describe('printWorld', () => {
  it('marks the unhappy Roundies', () => {
    expect(printWorld(drawnWorld('O..O', '....', '.O..'))).toBe('X . . X\n. . . .\n. X . .');
    expect(printWorld(drawnWorld('O..', '..O'))).toBe('O . .\n. . O');
  });
});

describe('readFlatworld', () => {
  it('reads back any world, in any layout and with any mark for free', () => {
    const free = fc.constantFrom('.', '-', '_');
    holds(
      fc.property(worlds(9, 4), free, layouts, remarks, (world, mark, layout, remark) => {
        const rows = printWorld(world).replaceAll(' ', '').replaceAll('.', mark).split('\n');
        const text = [remark, '', ...layout(rows), remark].join('\n');
        throwUnless(readFlatworld(text)).withContext(text).toEqual({ ok: true, value: world });
      }),
      1_000,
    );
  });

  const forms = {
    'every mark for a Roundy': '....\nr..Q\n.x..\n....',
    'dots that a word processor joined': '….\nO..O\n.O..\n.…',
    'typographic dashes': '– – – –\nO — — O\n− O − −\n- - - -',
    'empty spreadsheet cells': ',,,\nO,,,O\n,O,,\n,,,',
    'empty cells between tabs, under a title': 'Mine\t\t\t\n\t\t\t\nO\t\t\tO\n\tO\t\t\n\t\t\t',
    'empty cells of a numbered table':
      '|z\\x|1|2|3|4|\n|1| | | | |\n|2|O| | |O|\n|3| |O| | |\n|4| | | | |',
    'empty brackets': '[ ][ ][ ][ ]\n[O][ ][ ][O]\n[ ][O][ ][ ]\n[ ][ ][ ][ ]',
    'dots in a sheet with margins':
      ',,,,,\n,.,.,.,.,\n,O,.,.,O,\n,,,,,\n,.,O,.,.,\n,.,.,.,.,\n,,,,,',
    'axes named x and z': 'X\nx 1 2 3 4\n1 . . . .\n2 O . . O\n3 . O . .\n4 . . . .\nz',
    'a size above it': '4 x 4\n....\nO..O\n.O..\n....',
    'dots between rules': '----\n....\nO..O\n.O..\n....\n----',
    'dashes between rules': '+----+\n|----|\n|O--O|\n|-O--|\n|----|\n+----+',
    'dashes between longer rules': '------\n|----|\n|O--O|\n|-O--|\n|----|\n------',
    'spaced dashes between rules': '-------\n- - - -\nO - - O\n- O - -\n- - - -\n-------',
    'dashes under an underlined title': 'Mine\n----\n----\nO--O\n-O--\n----',
    'dashes under a longer title': 'World\n-----\n----\nO--O\n-O--\n----',
    'underscores in Markdown':
      '|a|b|c|d|\n|---|---|---|---|\n|_|_|_|_|\n|O|_|_|O|\n|_|O|_|_|\n|_|_|_|_|',
    'one line': '....O..O.O......',
    'a printout':
      'World:\n....\nX..X\n.O..\n....\n\nUnhappy: 1, 2\nWorld after:\n....\n...O\n.O..\n....',
  };
  for (const [name, text] of Object.entries(forms)) {
    it(`reads ${name}`, () => expect(valueOf(readFlatworld(text))).toEqual(WORLD));
  }

  it('keeps the empty edge rows of a sheet that is not square either way', () => {
    expect(valueOf(readFlatworld('O,,,O\n,O,,\n,,,')).size).toEqual({ width: 4, height: 3 });
  });

  it('reads a free row between full ones', () => {
    expect(valueOf(readFlatworld('OO\n--\nOO')).size.height).toBe(3);
    expect(valueOf(readFlatworld('O,O\n,\nO,O')).size.height).toBe(3);
  });

  const ambiguous = {
    'a row of dashes among dots': '----\nO..O\n.O..\n....',
    'empty rows below a sheet': ',,,\nO,,,O\n,O,,\n,,,\n,,,\n,,,',
    'a comma after every row': ',,,,\nO,,,O,\n,O,,,\n,,,,',
  };
  for (const [name, text] of Object.entries(ambiguous)) {
    it(`needs the size for ${name}`, () => {
      expect(messageOf(readFlatworld(text))).toMatch(/^Line \d.*Give the size/);
      expect(valueOf(readFlatworld(text, SIZE))).toEqual(WORLD);
    });
  }

  const refusals: [string, string, Size?][] = [
    ['O..0\n.O..', 'Line 1, cell 4: "0" is no square'],
    ['--+-\nO--O', 'Line 1, cell 3: "+" is no square'],
    ['O,,,O\n,O,,\n,,?,', 'Line 3, cell 3: "?" is no square'],
    ['O--O\n-O--\n---', 'Line 3 has 3 cells'],
    ['O--O\n-O--\n--', 'Line 3 may be a row'],
    ['O--O\n-O--\npage two\n----', 'Line 3 interrupts the board'],
    ['O,.,O\n,,\n.,O,.', 'Line 2 may be a row'],
    ['Mine,,,\n,,,\nO,,,O\n,O,,', 'Line 2 may be a row'],
    ['O   O\n  O O', 'spaces cannot stand for squares'],
    ['Mine\n,,,\n,,,\nO,,,O\n,O,,\n,,,', 'is 4×5, not 4×4', SIZE],
    ['O.\n..', 'A world holds 2 to 10,000 Roundies, not 1'],
    ['--\n--', 'No board was found'],
    [`${'O'.repeat(101)}\n`.repeat(100), 'not 10,100'],
  ];
  for (const [text, cause, size] of refusals) {
    it(`refuses ${JSON.stringify(text.slice(0, 40))}`, () => {
      expect(messageOf(readFlatworld(text, size))).toContain(cause);
    });
  }
});
