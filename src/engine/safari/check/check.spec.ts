import fc from 'fast-check';
import { MAX_INPUT_BYTES } from '../../limits';
import { choices, holds, messageOf, valueOf } from '../../testing/arbitraries';
import { conquer } from '../conquest';
import { printBoard, printPrintout } from '../text/printout';
import { checkPrintout } from './check';
import { Mistake, conquerWrongly } from './mistakes';

const BOARD = 'WWDTTL DTDLDL WDTWTL DTDLLL DLLTTD DLWTDW';
const RIGHT = '---TTL -T-L-L --T-TL ---LLL -LLTTD -LWTDW';

/** What programs with each mistake print for the Tiger at [4,2]: its animal and the board after. */
const FAULTY: [Mistake, string, string][] = [
  ['no-diagonals', 'T', '---TTL -T-LDL --TWTL ---LLL -LLTTD -LWTDW'],
  ['start-kept', 'T', '---TTL -T-L-L --T-TL -T-LLL -LLTTD -LWTDW'],
  ['own-kind-taken', 'T', '-----L ---L-L -----L ---LLL -LL--- -L----'],
  ['wraps-edges', 'T', '---TTL -T-L-L --T-TL ---LLL -LLTT- -L-T--'],
  ['first-ring-only', 'T', 'WWDTTL DTDLDL --TWTL ---LLL -LLTTD DLWTDW'],
  ['prey-fights-on', 'T', 'WWDTTL -TDLDL --TWTL ---LLL -LLTTD DLWTDW'],
  ['row-column-swapped', 'L', '-----L -----L -----L ---LLL -LL--- -L----'],
  ['zero-based', 'L', '-----L ---L-L -----L ---LLL -L---- -L----'],
];

function printout(before: string, chosen: string, after: string, remark = ''): string {
  const [first, second] = [before, after].map((rows) => printBoard(rows.split(' ')));
  return `Board at start:\n${first}\nChosen cell: ${chosen}\nBoard after conquer:\n${second}\n${remark}`;
}

const verdictOf = (...parts: Parameters<typeof printout>) =>
  valueOf(checkPrintout(printout(...parts)));

describe('checkPrintout', () => {
  it('finds every real conquest correct, spaced, packed or flattened', () => {
    holds(
      fc.property(choices(8), ({ board, cell }) => {
        const text = printPrintout(board, cell, conquer(board, cell));
        const packed = text.replace(/(?<=^[A-Z-](?: [A-Z-])*) (?=[A-Z-])/gm, '');
        const size = { width: board[0].length, height: board.length };
        return [
          checkPrintout(text),
          checkPrintout(packed),
          checkPrintout(text.replaceAll('\n', ' '), size),
        ].every((verdict) => valueOf(verdict).correct);
      }),
    );
  });

  for (const [mistake, animal, after] of FAULTY) {
    it(`recognises ${mistake}`, () => {
      const { correct, likelyCauses, explanation } = verdictOf(BOARD, `[4,2]: ${animal}`, after);
      expect({ correct, likelyCauses }).toEqual({ correct: false, likelyCauses: [mistake] });
      expect(explanation).toMatch(/^Not correct: \d+ cells? differ.*Most likely the program/);
    });
  }

  it('lists the differences, and guesses nothing if no mistake gives them', () => {
    const verdict = verdictOf(BOARD, '[4,2]', RIGHT.replace('TTL', 'TTD'));
    expect(verdict.differences).toEqual([{ row: 1, column: 6, expected: 'L', found: 'D' }]);
    expect(verdict.likelyCauses).toEqual([]);
    expect(verdict.explanation).toContain('None of the usual mistakes');
  });

  it('names every mistake that gives the same printout', () => {
    expect(verdictOf('TLL LDL LLL', '[1,1]', '-LL LDL LLL').likelyCauses).toEqual(['no-diagonals']);
    expect(verdictOf('TWL LLW LLL', '[1,1]', '--L LLW LLL').likelyCauses).toEqual([
      'no-diagonals',
      'first-ring-only',
      'prey-fights-on',
    ]);
  });

  it('diagnoses a cell that is off the board, if a mistake explains it', () => {
    expect(verdictOf('LLT LLD', '[0,2]: T', 'LL- LL-')).toEqual(
      jasmine.objectContaining({ chosen: { row: 1, column: 3 }, likelyCauses: ['zero-based'] }),
    );
    expect(verdictOf('LLT LLD', '[3,1]', 'LL- LL-').likelyCauses).toEqual(['row-column-swapped']);
    expect(messageOf(checkPrintout(printout('LT WD', '[9,9]', '-- --')))).toContain('off the');
  });

  it('fails a wrong animal beside the right board', () => {
    const { correct, explanation } = verdictOf(BOARD, '[4,2]: W', RIGHT);
    expect(correct).toBeFalse();
    expect(explanation).toContain('[4,2] holds a Tiger, not a Wolf');
  });

  it('fails a wrong count beside the right board', () => {
    const explain = (remark: string) => verdictOf(BOARD, '[4,2]', RIGHT, remark).explanation;
    expect(explain('Total conquered cells: 14')).toMatch(/^Correct/);
    expect(explain('Total time: 3 ms\nNot conquered: 22')).toMatch(/^Correct/);
    expect(explain('Chosen cell: [1,1]\nConquered: 9')).toMatch(/^Correct/);
    expect(explain('20 cells were conquered.')).toMatch(/the count is 14, not 20.$/);
    expect(explain('Conquered: 13')).toContain('The chosen cell counts too');
  });

  it('refuses what is no whole printout', () => {
    const message = (text: string) => messageOf(checkPrintout(text));
    expect(message('LT\nWD')).toContain('No chosen cell');
    expect(message('LT\nWD\nChosen cell: [1,1]')).toContain('The board after');
    expect(message(printout('LT WD', '[1,1]', '-- -- --'))).toContain('is 2×3, not 2×2');
    expect(message(printout('LTWD', '[1,1]', '--- - T'))).toContain('5 cells from here on');
    expect(message('{"conquered": 4}')).toContain('This is JSON');
    expect(message('L'.repeat(MAX_INPUT_BYTES + 1))).toContain('32 MB');
  });
});

describe('conquerWrongly', () => {
  it('does not overflow the stack on the largest board', () => {
    const board = new Array<string>(1_000).fill('L'.repeat(1_000));
    expect(conquerWrongly('own-kind-taken', board, { row: 1, column: 1 }).count).toBe(1_000_000);
  });
});
