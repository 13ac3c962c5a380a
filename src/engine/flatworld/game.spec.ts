import fc from 'fast-check';
import { drawnWorld, holds, messageOf, sizes, valueOf } from '../testing/arbitraries';
import { FlatworldMove, clearingOf, playFlatworld, startFlatworld } from './game';
import { describeEvent } from './text/narration';
import { World, defaultRoundyCount } from './world';

const squaresOf = ({ roundies }: World) => roundies.map(({ x, z }) => `${x},${z}`).join(' ');

describe('a game of Flatworld', () => {
  const dealt = startFlatworld({ seed: '42', size: { width: 8, height: 8 }, roundies: 7 });
  const move = (
    type: 'place' | 'add' | 'remove' | 'roll',
    x: number,
    z: number,
  ): FlatworldMove => ({
    type,
    square: { x, z },
  });

  // These worlds are a promise. They were worked out apart from the engine, with NumPy's MT19937.
  it('deals the golden worlds', () => {
    expect(squaresOf(dealt)).toBe('5,1 6,3 6,4 1,5 6,5 5,6 8,7');
    const odd = startFlatworld({ seed: 'café 🦁', size: { width: 5, height: 3 }, roundies: 4 });
    expect(squaresOf(odd)).toBe('3,1 5,1 1,2 2,3');
  });

  it('deals distinct squares however crowded the world is', () => {
    holds(
      fc.property(fc.string(), sizes(6), (seed, size) => {
        const roundies = size.width * size.height - 1;
        const squares = squaresOf(startFlatworld({ seed, size, roundies })).split(' ');
        throwUnless(new Set(squares).size).toBe(roundies);
      }),
    );
    expect(defaultRoundyCount({ width: 2, height: 2 })).toBe(3);
  });

  it('lets the user place exactly one Roundy, on a free square, with the next number', () => {
    const { position, event } = valueOf(playFlatworld(dealt, move('place', 1, 1)));
    expect(describeEvent(event)).toBe('Placed Roundy 8 at (1, 1)');
    expect(messageOf(playFlatworld(position, move('place', 2, 2)))).toContain('placed already');
    expect(messageOf(playFlatworld(dealt, move('place', 5, 1)))).toContain('taken by Roundy 1');
    expect(messageOf(playFlatworld(dealt, move('place', 9, 1)))).toContain('outside');
  });

  it('never gives a number twice', () => {
    const removed = valueOf(playFlatworld(drawnWorld('OO', 'O.'), move('remove', 1, 2)));
    const added = valueOf(playFlatworld(removed.position, move('add', 1, 2)));
    expect([removed, added].map(({ event }) => describeEvent(event))).toEqual([
      'Removed Roundy 3 at (1, 2)',
      'Added Roundy 4 at (1, 2)',
    ]);
  });

  it('holds edits to the limits', () => {
    const pair = drawnWorld('OO', '..');
    const waiting = { ...drawnWorld('OO', 'O.'), awaitingPlacement: true };
    const crowd = startFlatworld({ seed: 'a', size: { width: 200, height: 200 }, roundies: 9_999 });
    expect(messageOf(playFlatworld(pair, move('remove', 1, 1)))).toContain('2 to 10,000');
    expect(messageOf(playFlatworld(pair, move('remove', 1, 2)))).toContain('No Roundy');
    expect(messageOf(playFlatworld(waiting, move('add', 2, 2)))).toContain('stay free');
    const wider = { ...crowd, size: { width: 201, height: 200 } };
    expect(messageOf(playFlatworld(wider, move('add', 201, 1)))).toContain('not 10,001');
  });

  describe('a stroke', () => {
    const world = drawnWorld('O.O', '..O');
    const along = (adding: boolean, ...xs: number[]) =>
      playFlatworld(world, { type: 'stroke', squares: xs.map((x) => ({ x, z: 2 })), adding });

    it('fills each free square once, numbered as crossed', () => {
      const { position, event } = valueOf(along(true, 3, 2, 1, 2));
      expect(position.roundies.slice(3)).toEqual([
        { id: 4, x: 2, z: 2 },
        { id: 5, x: 1, z: 2 },
      ]);
      expect([position.nextId, describeEvent(event)]).toEqual([6, 'Added 2 Roundies']);
    });

    it('clears the taken squares', () => {
      const { position, event } = valueOf(along(false, 1, 2, 3));
      expect([squaresOf(position), describeEvent(event)]).toEqual(['1,1 3,1', 'Removed 1 Roundy']);
    });

    it('is refused if it changes nothing, leaves the world or passes a limit', () => {
      expect(messageOf(along(true, 3))).toContain('taken already');
      expect(messageOf(along(false, 1, 2))).toContain('free already');
      expect(messageOf(along(true, 2, 4))).toContain('(4, 2) is outside');
      const squares = world.roundies.slice(1);
      const allButOne: FlatworldMove = { type: 'stroke', squares, adding: false };
      expect(messageOf(playFlatworld(world, allButOne))).toContain('2 to 10,000');
    });

    it('may empty the world, which can then be edited but not played', () => {
      const waiting = { ...world, awaitingPlacement: true };
      const empty = valueOf(playFlatworld(waiting, clearingOf(waiting))).position;
      expect(messageOf(playFlatworld(empty, move('place', 1, 1)))).toContain('2 to 10,000');
      const { position } = valueOf(playFlatworld(empty, move('add', 2, 1)));
      expect(valueOf(playFlatworld(position, move('place', 1, 1))).position.roundies).toEqual([
        { id: 1, x: 2, z: 1 },
        { id: 2, x: 1, z: 1 },
      ]);
    });
  });

  it('lets a lone survivor be joined by another', () => {
    const lone = valueOf(playFlatworld(drawnWorld('OO', '..'), move('roll', 1, 1)));
    expect(describeEvent(lone.event)).toBe('Rolled Roundy 1 east from (1, 1)');
    expect(squaresOf(valueOf(playFlatworld(lone.position, move('add', 1, 2))).position)).toBe(
      '2,1 1,2',
    );
  });
});
