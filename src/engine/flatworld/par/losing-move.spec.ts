import fc from 'fast-check';
import { holds, valueOf, waitingWorlds } from '../../testing/arbitraries';
import { parByEnumerating, parsByPlacing } from '../../testing/par-oracles';
import { FlatworldMove, playFlatworld } from '../game';
import { findUnhappy } from '../threats';
import { World, randomWorld } from '../world';
import { findLosingMove } from './losing-move';
import { WorkMeter } from './work-meter';

describe('findLosingMove', () => {
  const dealt = randomWorld('42', { width: 8, height: 8 }, 7);
  const place = (x: number, z: number): FlatworldMove => ({ type: 'place', square: { x, z } });

  it('blames the placement on seed 42 at (1, 1), and not at (2, 2)', () => {
    expect(findLosingMove(dealt, [place(1, 1)])).toBe(0);
    expect(findLosingMove(dealt, [place(2, 2)])).toBeNull();
    expect(findLosingMove(dealt, [])).toBeNull();
  });

  it('blames nobody for moves that cannot be played', () => {
    expect(findLosingMove(dealt, [place(5, 1)])).toBeNull();
  });

  /** Places and then rolls until peace, and finds par by brute force after every move. */
  function playAtRandom(start: World, picks: Iterator<number>) {
    const pick = <T>(items: readonly T[]): T => items[picks.next().value % items.length];
    const placings = parsByPlacing(start.size, start.roundies);
    const moves: FlatworldMove[] = [];
    const worlds = [start];
    for (let world = start; world.awaitingPlacement || findUnhappy(world).length > 0;) {
      const unhappy = findUnhappy(world);
      const move: FlatworldMove = world.awaitingPlacement
        ? { type: 'place', square: pick(placings).square }
        : { type: 'roll', square: pick(world.roundies.filter(({ id }) => unhappy.includes(id))) };
      world = valueOf(playFlatworld(world, move)).position;
      moves.push(move);
      worlds.push(world);
    }
    const pars = worlds.slice(1).map(({ roundies }) => parByEnumerating(roundies));
    const firstBelow = (goal: number) => pars.findIndex((par) => par < goal);
    return { moves, worlds, pars, firstBelow, target: Math.max(...placings.map(({ par }) => par)) };
  }
  const picks = fc.infiniteStream(fc.nat());

  it('names the move that brute force names, from the deal or from a complete world', () => {
    holds(
      fc.property(waitingWorlds(8, 14), picks, (start, stream) => {
        const { moves, worlds, pars, firstBelow, target } = playAtRandom(start, stream);
        throwUnless(findLosingMove(start, moves) ?? -1).toBe(firstBelow(target));
        const roll = findLosingMove(worlds[1], moves.slice(1));
        throwUnless(roll === null ? -1 : roll + 1).toBe(firstBelow(pars[0]));
      }),
    );
  });

  it('names the right move or none when the budget is short', () => {
    holds(
      fc.property(waitingWorlds(8, 30), picks, fc.nat(20_000), (start, stream, budget) => {
        const { moves, firstBelow, target } = playAtRandom(start, stream);
        throwUnless([null, firstBelow(target)]).toContain(
          findLosingMove(start, moves, new WorkMeter(budget)),
        );
      }),
      100,
    );
  });
});
