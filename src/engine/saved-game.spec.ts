import { SavedGame, parseSavedGame, printSavedGame } from './saved-game';
import { messageOf, valueOf } from './testing/arbitraries';

/** Why a game's file is refused once some of its fields are replaced. */
const refusalOf = (game: SavedGame, changes: object) =>
  messageOf(parseSavedGame(JSON.stringify({ ...JSON.parse(printSavedGame(game)), ...changes })));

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

  it('is written as version 2 only if it is a challenge or holds a stroke, even an undone one', () => {
    const newer: SavedGame[] = [
      { ...flatworld, setup: { level: 'hard', seed: '2026-12-25' } },
      { ...flatworld, moves: [{ type: 'stroke', squares: [square], adding: false }], cursor: 0 },
      { ...safari, moves: [{ type: 'stroke', cells: [cell], animal: 'L' }] },
    ];
    const versionOf = (game: SavedGame) => JSON.parse(printSavedGame(game)).version;
    expect([safari, flatworld, ...newer].map(versionOf)).toEqual([1, 1, 2, 2, 2]);
    for (const game of newer) expect(valueOf(parseSavedGame(printSavedGame(game)))).toEqual(game);
  });

  const excesses: [SavedGame, object, string][] = [
    [safari, { moves: new Array(20_001).fill({ type: 'choose', cell }) }, '20,000 moves'],
    [safari, { setup: { board: ['LT'] } }, '2 to 1,000'],
    [safari, { setup: { board: new Array(1_001).fill('LT') } }, '2 to 1,000'],
    [safari, { setup: { seed: '', size } }, '1 to 200'],
    [safari, { setup: { seed: 'x'.repeat(201), size } }, '1 to 200'],
    [safari, { setup: { seed: 'a', size: { width: 1001, height: 2 } } }, '2 to 1,000'],
    [flatworld, { setup: { seed: 'a', size, roundies: 6 } }, '1 to 5'],
    [flatworld, { setup: { size, squares: [square] } }, '2 to 10,000'],
  ];
  excesses.forEach(([game, excess, limit], number) => {
    it(`is not called damaged when past limit ${number + 1}: ${limit}`, () => {
      const message = refusalOf(game, excess);
      expect(message).toContain(limit);
      expect(message).not.toContain('damaged');
    });
  });

  it('is refused when cut short', () => {
    expect(messageOf(parseSavedGame(printSavedGame(safari).slice(0, -9)))).toContain('cut short');
  });

  const faults: [SavedGame, object, string][] = [
    [safari, { format: 'other' }, 'not a Gridworlds saved game'],
    [safari, { version: 3 }, 'newer Gridworlds'],
    [safari, { puzzle: 'chess' }, 'at puzzle'],
    [safari, { cursor: 3 }, 'past the last move'],
    [safari, { moves: [{ type: 'paint', cell, animal: 'B' }] }, 'at moves.0.animal'],
    [safari, { setup: { board: [] } }, 'no rows'],
    [safari, { setup: { board: ['LT', 'L'] } }, 'differ in length'],
    [safari, { setup: { board: ['LB', 'LL'] } }, 'no animal'],
    [safari, { setup: { seed: ' a', size } }, 'not trimmed'],
    [flatworld, { setup: { level: 'expert', seed: 'a' } }, 'at setup.level'],
    [flatworld, { setup: { size, squares: [square, square] } }, 'one square'],
    [flatworld, { setup: { size, squares: [square, { x: 4, z: 1 }] } }, 'outside'],
  ];
  faults.forEach(([game, fault, cause], number) => {
    it(`is refused with the cause of fault ${number + 1}: ${cause}`, () => {
      expect(refusalOf(game, fault)).toContain(cause);
    });
  });
});
