import fc from 'fast-check';
import { holds, worlds } from '../../testing/arbitraries';
import { parByEnumerating, shareLine } from '../../testing/par-oracles';
import { linesThrough } from '../threats';
import { Square, randomWorld } from '../world';
import { branchAndBound } from './branch-and-bound';
import { componentsOf, graphOf } from './graph';
import { WorkMeter } from './work-meter';

const AMPLE = 1e9;

// In `solve` the local search usually finds par first, which would hide a fault in the exact one.
function expectParUnaided(squares: readonly Square[]): void {
  for (const component of componentsOf(graphOf(squares.map(linesThrough)))) {
    const members = component.origins.map((origin) => squares[origin]);
    const { vertices, optimal } = branchAndBound(component, [], new WorkMeter(AMPLE), AMPLE);
    const threatened = vertices.filter((a) =>
      vertices.some((b) => a !== b && shareLine(members[a], members[b])),
    );
    expect(threatened).toEqual([]);
    expect([new Set(vertices).size, optimal]).toEqual([parByEnumerating(members), true]);
  }
}

describe('branchAndBound', () => {
  it('finds par with no incumbent to start from', () => {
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

  it('hands back the incumbent, not proven, when it may do no work', () => {
    const { roundies } = randomWorld('full', { width: 5, height: 5 }, 25);
    const found = branchAndBound(graphOf(roundies.map(linesThrough)), [0], new WorkMeter(AMPLE), 0);
    expect(found).toEqual({ vertices: [0], optimal: false });
  });
});
