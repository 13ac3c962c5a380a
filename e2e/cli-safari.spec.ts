import { expect, test } from '@playwright/test';
import { expectRefusal, fixture, jsonOf, outputOf, savedGame, textOf } from './support/cli';

const EXAMPLE = fixture('example.txt');

test('prints the worked example in its own layout, then the count', () => {
  const example = textOf('example.txt').trimEnd();
  expect(outputOf(['safari', EXAMPLE])).toBe(
    `${example}\n\nConquered 58 cells: its own and 57 taken\n`,
  );
});

test('with no arguments draws a seed that gives the same game again', () => {
  const output = outputOf(['safari']);
  const seed = output.trimEnd().split('Seed: ')[1];
  expect(outputOf(['safari', '--seed', seed])).toBe(output);
});

test('--best chooses the cell that conquers most', () => {
  expect(jsonOf(['safari', EXAMPLE, '--best'])).toMatchObject({
    seed: null,
    width: 10,
    height: 10,
    chosen: { row: 1, column: 2, animal: 'Lion' },
    conquered: 81,
  });
});

test('reads boards as spreadsheets and PDFs give them', () => {
  for (const file of ['spreadsheet.csv', 'spreadsheet-unicode.txt']) {
    expect(jsonOf(['safari', fixture(file), '--cell', '1,1']).conquered).toBe(16);
  }
  const line = ['safari', fixture('one-line.txt'), '--size', '6x4', '--cell', '1,1'];
  expect(jsonOf(line).conquered).toBe(16);
  expect(jsonOf(['safari', fixture('example-flattened.txt')]).conquered).toBe(58);
});

test('draws a cell from the seed for a board that names none', () => {
  const { before, chosen } = jsonOf(['safari', '--seed', '42']);
  expect(jsonOf(['safari', '-', '--seed', '42'], before.join('\n'))).toMatchObject({
    seed: '42',
    chosen,
  });
});

test('reads and checks its own output, whatever the seed says', () => {
  for (const seed of ['L T', 'a\nL T\nChosen cell: [1,1]: D', 'Conquered: 0', '\x1b[31m']) {
    const args = ['safari', '--seed', seed, '--size', '2x3'];
    const output = outputOf(args);
    expect(output).not.toContain('\x1b');
    expect(jsonOf(['safari', '-'], output)).toEqual({ ...jsonOf(args), seed: null });
    expect(jsonOf(['check', '-'], output).correct).toBe(true);
  }
});

test('opens a saved game at its place in the history', () => {
  const moves = [1, 2].map((row) => ({ type: 'choose', cell: { row, column: 1 } }));
  const game = savedGame({ puzzle: 'safari', setup: { board: ['LT', 'WD'] }, moves, cursor: 1 });
  expect(jsonOf(['safari', '-'], game).conquered).toBe(4);
  expectRefusal(['flatworld', '-'], 'gridworlds safari', game);
});

test('refuses bad input with one line', () => {
  expectRefusal(['safari', fixture('ragged.txt')], 'Line 3 has 5 cells');
  expectRefusal(['safari', fixture('zero-based.txt')], '[4,2] holds a Tiger, not a Lion');
  expectRefusal(['safari', '--cell', '11,1'], 'off the 10×10 board');
  expectRefusal(['safari', '--cell', 'a'], 'ROW,COLUMN');
  expectRefusal(['safari', '--cell', '1,1', '--best'], 'cannot be used with');
  expectRefusal(['safari', '--size', '1001'], '1,000');
  expectRefusal(['safari', EXAMPLE, '--seed', '1'], '--seed has no effect');
  expectRefusal(['safari', EXAMPLE, '--size', '5'], 'is 10×10, not 5×5');
  expectRefusal(['safari', '-'], 'without --json', outputOf(['safari', '--json']));
});

test('takes a cell with a space for its comma, as PowerShell passes it', () => {
  expect(jsonOf(['safari', fixture('example.txt'), '--cell', '10 9']).conquered).toBe(58);
});

test('opens a game of format version 2', () => {
  const { before, conquered } = jsonOf(['safari', fixture('safari-stroke.json', 'format-2')]);
  expect([before, conquered]).toEqual([['TLL', 'DDD', 'LLL'], 4]);
});
