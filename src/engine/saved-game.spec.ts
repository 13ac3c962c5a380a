import { SavedGame, fromDocument, parseSavedGame, printSavedGame, toDocument } from './saved-game';
import { messageOf, valueOf } from './testing/arbitraries';

describe('a saved game', () => {
  const size = { width: 3, height: 2 };
  const cell = { row: 1, column: 2 };
  const square = { x: 1, z: 1 };
  const safari: SavedGame = {
    puzzle: 'safari',
    setup: { board: ['LTW', 'DDD'] },
    moves: [
      { type: 'choose', cell },
      { type: 'paint', cell, animal: 'D' },
    ],
    cursor: 1,
  };
  const flatworld: SavedGame = {
    puzzle: 'flatworld',
    setup: { size, squares: [square, { x: 3, z: 1 }] },
    moves: [
      { type: 'roll', square, direction: 'E' },
      { type: 'add', square },
    ],
    cursor: 2,
  };

  it('reads back as it was printed', () => {
    const games: SavedGame[] = [
      safari,
      flatworld,
      { ...safari, setup: { seed: '"<é>', size } },
      { ...flatworld, setup: { seed: '42', size, roundies: 5 } },
    ];
    for (const game of games) expect(valueOf(parseSavedGame(printSavedGame(game)))).toEqual(game);
  });

  it('is refused when cut short', () => {
    expect(messageOf(parseSavedGame(printSavedGame(safari).slice(0, -9)))).toContain('cut short');
  });

  const faults: [SavedGame, object, string][] = [
    [safari, { format: 'other' }, 'not a Gridworlds saved game'],
    [safari, { version: 2 }, 'newer Gridworlds'],
    [safari, { puzzle: 'chess' }, 'at puzzle'],
    [safari, { cursor: 3 }, 'past the last move'],
    [safari, { moves: [{ type: 'paint', cell, animal: 'B' }] }, 'at moves.0.animal'],
    [safari, { moves: new Array(20_001).fill({ type: 'choose', cell }) }, '20,000 moves'],
    [safari, { setup: { board: [] } }, 'no rows'],
    [safari, { setup: { board: ['LT', 'L'] } }, 'differ in length'],
    [safari, { setup: { board: ['LB', 'LL'] } }, 'no animal'],
    [safari, { setup: { board: ['LT'] } }, '2 to 1,000'],
    [safari, { setup: { seed: ' a', size } }, 'not trimmed'],
    [safari, { setup: { seed: '', size } }, 'empty'],
    [safari, { setup: { seed: 'a', size: { width: 1001, height: 2 } } }, '2 to 1,000'],
    [flatworld, { setup: { seed: 'a', size, roundies: 6 } }, '1 to 5'],
    [flatworld, { setup: { size, squares: [square] } }, '2 to 10,000'],
    [flatworld, { setup: { size, squares: [square, square] } }, 'one square'],
    [flatworld, { setup: { size, squares: [square, { x: 4, z: 1 }] } }, 'outside'],
  ];
  faults.forEach(([game, fault, cause], number) => {
    it(`is refused with the cause of fault ${number + 1}: ${cause}`, () => {
      expect(messageOf(fromDocument({ ...toDocument(game), ...fault }))).toContain(cause);
    });
  });
});
