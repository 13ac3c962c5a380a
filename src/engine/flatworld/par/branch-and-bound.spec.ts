import fc from 'fast-check';
import { holds, worlds } from '../../testing/arbitraries';
import { parByEnumerating, shareLine } from '../../testing/par-oracles';
import { Square, randomWorld } from '../world';
import { searchExactly } from './branch-and-bound';
import { conflictsOf, splitIntoGroups } from './conflicts';
import { WorkMeter } from './work-meter';

const AMPLE = 1e9;

// In `solve` the local search usually finds par first, which would hide a fault in the exact one.
function expectParUnaided(squares: readonly Square[]): void {
  for (const group of splitIntoGroups(conflictsOf(squares))) {
    const members = group.origins.map((origin) => squares[origin]);
    const { kept, optimal } = searchExactly(group, [], new WorkMeter(AMPLE), AMPLE);
    const threatened = kept.filter((a) =>
      kept.some((b) => a !== b && shareLine(members[a], members[b])),
    );
    expect(threatened).toEqual([]);
    expect([new Set(kept).size, optimal]).toEqual([parByEnumerating(members), true]);
  }
}

describe('searchExactly', () => {
  it('finds par with no record to start from', () => {
    holds(fc.property(worlds(12, 30), ({ roundies }) => expectParUnaided(roundies)));
  });

  it('finds par where one fold feeds the next', () => {
    for (let seed = 0; seed < 40; seed++) {
      expectParUnaided(randomWorld(String(seed), { width: 16, height: 16 }, 36).roundies);
    }
  });

  it('finds par where deciding one Roundy splits the rest in two', () => {
    const shifted = (squares: readonly Square[], across: number, down: number) =>
      squares.map(({ x, z }) => ({ x: x + across, z: z + down }));
    for (let seed = 0; seed < 20; seed++) {
      const cluster = (name: string) =>
        randomWorld(`${name}${seed}`, { width: 5, height: 5 }, 14).roundies;
      const bridge = { x: 53, z: 3 };
      expectParUnaided([...cluster('near'), bridge, ...shifted(cluster('far'), 50, 20)]);
    }
  });

  it('hands back the record, not proven, when it may do no work', () => {
    const { roundies } = randomWorld('full', { width: 5, height: 5 }, 25);
    const peace = searchExactly(conflictsOf(roundies), [0], new WorkMeter(AMPLE), 0);
    expect(peace).toEqual({ kept: [0], optimal: false });
  });
});
