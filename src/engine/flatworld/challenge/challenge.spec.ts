import { drawDistinct, seededDraw } from '../../random';
import { messageOf, valueOf } from '../../testing/arbitraries';
import { parByEnumerating, parsByPlacing, shareLine } from '../../testing/par-oracles';
import { FlatworldMove, playFlatworld, startFlatworld } from '../game';
import { solve } from '../par/par';
import { Square, worldOf } from '../world';
import { LEVELS, Level, dealChallenge, meetsLevel, targetOf } from './challenge';
import { CHALLENGE_SIZE } from './small-world';

const DEALT = { easy: 7, medium: 11, hard: 15 };

/** The most survivors of rolling the most threatened, over every way to break ties. */
function bestOfGreed(squares: readonly Square[], known = new Map<string, number>()): number {
  const key = JSON.stringify(squares);
  if (!known.has(key)) {
    const threats = squares.map((a) => squares.filter((b) => a !== b && shareLine(a, b)).length);
    const most = Math.max(...threats);
    const rollers = most === 0 ? [] : [...threats.keys()].filter((at) => threats[at] === most);
    const ends = rollers.map((at) => bestOfGreed(squares.toSpliced(at, 1), known));
    known.set(key, most === 0 ? squares.length : Math.max(...ends));
  }
  return known.get(key) ?? NaN;
}

/** The rules, word for word. */
function meetsByBruteForce(dealt: readonly Square[], level: Level): boolean {
  const pars = parsByPlacing(CHALLENGE_SIZE, dealt);
  const target = Math.max(...pars.map(({ par }) => par));
  if (target === parByEnumerating(dealt)) return false;
  if (level === 'easy') return true;
  const winning = pars.filter(({ par }) => par === target).map(({ square }) => square);
  if (winning.length > 4 || !winning.every((a) => dealt.some((b) => shareLine(a, b)))) return false;
  return level === 'medium' || winning.every((square) => bestOfGreed([...dealt, square]) < target);
}

const squaresOf = (indexes: readonly number[]) =>
  indexes.map((at) => ({ x: (at % 8) + 1, z: Math.floor(at / 8) + 1 }));

describe('a challenge', () => {
  // These worlds are a promise.
  const golden: [Level, string, string][] = [
    ['easy', '2026-12-25', '2,3 4,4 5,4 3,5 6,6 6,8 7,8'],
    ['easy', 'café 🦁', '2,1 5,1 8,1 6,3 1,4 2,4 5,6'],
    ['medium', '2026-12-25', '8,1 8,2 1,3 4,3 4,4 3,5 5,6 7,6 8,6 1,7 1,8'],
    ['medium', 'café 🦁', '1,1 3,1 8,1 3,2 7,2 8,3 2,5 3,5 4,5 1,7 2,8'],
    ['hard', '2026-12-25', '2,1 4,1 5,1 2,2 4,4 5,4 7,4 8,4 2,5 8,5 2,6 3,6 6,6 4,7 5,7'],
    ['hard', 'café 🦁', '3,1 7,1 8,1 6,2 7,2 2,3 3,3 4,3 5,3 2,4 2,6 6,6 4,7 5,7 7,8'],
  ];
  for (const [level, seed, squares] of golden) {
    it(`deals the golden ${level} world of ${seed}: the first to pass the brute force`, () => {
      const { roundies } = dealChallenge(level, seed);
      expect(roundies.map(({ x, z }) => `${x},${z}`).join(' ')).toBe(squares);
      const draw = seededDraw(seed, `challenge-${level}`);
      let drawn;
      do drawn = squaresOf(drawDistinct(draw, DEALT[level], 64));
      while (!meetsByBruteForce(drawn, level));
      expect(roundies).toEqual(worldOf(CHALLENGE_SIZE, drawn).roundies);
    });

    it(`has brute force’s target for the ${level} world of ${seed}`, () => {
      const world = dealChallenge(level, seed);
      const pars = parsByPlacing(CHALLENGE_SIZE, world.roundies).map(({ par }) => par);
      expect(targetOf(world)).toBe(Math.max(...pars));
    });
  }

  for (const level of LEVELS) {
    it(`judges random worlds as brute force does, at ${level}`, () => {
      const draw = seededDraw('sample', level);
      for (let seed = 0; seed < 150; seed++) {
        const dealt = drawDistinct(draw, DEALT[level], 64);
        expect(meetsLevel(dealt, level))
          .withContext(`${seed}`)
          .toBe(meetsByBruteForce(squaresOf(dealt), level));
      }
    });

    it(`deals ${level} worlds that meet the rules, with a target that the solver proves`, () => {
      for (let seed = 0; seed < 15; seed++) {
        const world = dealChallenge(level, String(seed));
        expect([world.roundies.length, world.awaitingPlacement]).toEqual([DEALT[level], true]);
        expect(meetsByBruteForce(world.roundies, level)).toBeTrue();
        const { survivors, optimal } = solve(world);
        expect([survivors, optimal]).toEqual([parByEnumerating(world.roundies) + 1, true]);
      }
    });
  }

  const shares: [Level, number, number, number][] = [
    ['easy', 1_000, 0.97, 1],
    ['medium', 2_000, 1 / 6, 1 / 4],
    ['hard', 20_000, 1 / 160, 1 / 100],
  ];
  for (const [level, tries, least, most] of shares) {
    it(`keeps the stated share of random worlds at ${level}`, () => {
      const draw = seededDraw('shares', level);
      const kept = Array.from({ length: tries }).filter(() =>
        meetsLevel(drawDistinct(draw, DEALT[level], 64), level),
      );
      expect(kept.length / tries).toBeGreaterThanOrEqual(least);
      expect(kept.length / tries).toBeLessThanOrEqual(most);
    });
  }

  it('cannot be edited, before or after the placement', () => {
    const dealt = startFlatworld({ level: 'easy', seed: '42' });
    const [square, { place = square }] = [dealt.roundies[0], solve(dealt)];
    const placed = valueOf(playFlatworld(dealt, { type: 'place', square: place })).position;
    const edits: FlatworldMove[] = [
      { type: 'add', square: place },
      { type: 'remove', square },
      { type: 'stroke', squares: [square], adding: false },
    ];
    for (const world of [dealt, placed]) {
      for (const edit of edits) {
        expect(messageOf(playFlatworld(world, edit))).toBe('A challenge cannot be edited.');
      }
    }
  });
});
