import { inflateSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { expectRefusal, fixture, jsonOf, outputOf, savedGame, textOf } from './support/cli';
import { runGridworlds } from './support/executable';

interface Roundy {
  id: number;
  unhappy: boolean;
}

const CHAIN = ['flatworld', fixture('chain.txt')];
const unhappyIds = (roundies: Roundy[]) => roundies.filter((r) => r.unhappy).map((r) => r.id);

test('prints the world, the unhappy, each hit, the fall and the world after', () => {
  expect(outputOf([...CHAIN, '--roll', '1,1'])).toMatch(
    /^World:\nX \. .*Unhappy: 1 .*Roundy 1 hit Roundy 3.*Roundy 3 hit Roundy 6.*Roundy 6 fell.*World after:\n\. \. /s,
  );
});

test('reports a roll as JSON', () => {
  expect(unhappyIds(jsonOf(CHAIN).roundies)).toEqual([1, 3, 4, 6, 8]);
  const hits = [
    { by: 1, hit: 3, x: 3, z: 3 },
    { by: 3, hit: 6, x: 6, z: 6 },
  ];
  expect(jsonOf([...CHAIN, '--roll', '1,1:se'])).toMatchObject({
    seed: null,
    width: 8,
    depth: 8,
    rolls: [{ direction: 'SE', hits, fell: 6 }],
  });
});

test('--solve prints rolls that lead to peace at par', () => {
  expect(jsonOf([...CHAIN, '--solve']).solution).toMatchObject({ survivors: 6, optimal: true });
  const rolls = outputOf([...CHAIN, '--solve']).match(/--roll \S+/g) ?? [];
  const output = outputOf([...CHAIN, ...rolls.flatMap((roll) => roll.split(' '))]);
  expect(output).toContain('at peace, with 6 Roundies');
});

test('a seeded world waits for --place, and says where there is room', () => {
  expect(unhappyIds(jsonOf(['flatworld', '--seed', '42']).roundies)).toEqual([]);
  expectRefusal(['flatworld', '--seed', '42', '--roll', '5,1'], '--place');
  const { stderr } = runGridworlds(['flatworld', '--size', '2', '--roll', '1,1']);
  const advised = stderr.slice(stderr.indexOf('--seed')).trim().split(' ');
  expect(jsonOf(['flatworld', '--size', '2', '--solve', ...advised]).solution.survivors).toBe(1);
});

test('--solve before the placement prints the moves that reach the target', () => {
  const dealt = ['flatworld', '--seed', '42'];
  const { solution } = jsonOf([...dealt, '--solve']);
  expect(solution).toMatchObject({ survivors: 5, optimal: true });
  const moves = outputOf([...dealt, '--solve']).split('Target: 5 survivors')[1];
  expect(moves).toContain(`--place ${solution.place.x},${solution.place.z}`);
  const pasted = moves.split('Seed')[0].trim().split(/\s+/).slice(3);
  expect(outputOf([...dealt, ...pasted])).toContain('at peace, with 5 Roundies');
  expect(jsonOf([...dealt, '--place', '1,1', '--solve']).solution).not.toHaveProperty('place');
});

test('--level deals a challenge, whose target stays what it was at the deal', () => {
  const hard = ['flatworld', '--level', 'hard', '--seed', '2026-12-25'];
  const dealt = jsonOf([...hard, '--solve']);
  expect(dealt).toMatchObject({ level: 'hard', target: 6, solution: { survivors: 6 }, notes: [] });
  expect(dealt.roundies).toHaveLength(15);
  const lost = jsonOf([...hard, '--place', '1,1', '--solve']);
  expect(lost).toMatchObject({ target: 6, solution: { survivors: 5 } });
  expect(outputOf(hard)).toContain('Challenge: hard. Target: 6 survivors');
  expect(jsonOf(['flatworld', '-'], outputOf(hard)).roundies).toHaveLength(15);
  expectRefusal(['flatworld', '--level', 'expert'], 'easy, medium, hard');
  expectRefusal([...hard, '--size', '9'], '--size has no effect');
  expectRefusal([...hard, '--roundies', '9'], '--roundies has no effect');
  expectRefusal([...CHAIN, '--level', 'easy'], '--level has no effect');
});

test('a saved challenge cannot be edited', () => {
  const game = savedGame({
    version: 2,
    puzzle: 'flatworld',
    setup: { level: 'hard', seed: '2026-12-25' },
    moves: [{ type: 'add', square: { x: 1, z: 1 } }],
    cursor: 0,
  });
  expectRefusal(['flatworld', '-'], 'standard input: Move 1 cannot be played. A challenge', game);
});

test('opens the files and the link of format version 2', () => {
  const path = (name: string) => fixture(name, 'format-2');
  const challenge = jsonOf(['flatworld', path('challenge.json')]);
  expect([challenge.level, challenge.roundies.length]).toEqual(['hard', 15]);
  expect(jsonOf(['flatworld', path('flatworld-stroke.json')]).roundies).toMatchObject([
    { id: 2, x: 2, z: 3 },
    { id: 4, x: 3, z: 3 },
  ]);
  const [, packed] = textOf('link.txt', 'format-2').split('#play=');
  const linked = jsonOf(['flatworld', '-'], String(inflateSync(Buffer.from(packed, 'base64url'))));
  expect([linked.level, linked.roundies.length]).toEqual(['medium', 11]);
});

test('takes a square with a space for its comma, as PowerShell passes it', () => {
  expect(jsonOf([...CHAIN, '--place', '2 1', '--roll', '1 1:SE'])).toEqual(
    jsonOf([...CHAIN, '--place', '2,1', '--roll', '1,1:SE']),
  );
});

test('--place adds to a complete world', () => {
  expect(jsonOf([...CHAIN, '--place', '2,1']).roundies[8]).toMatchObject({ id: 9, x: 2, z: 1 });
});

test('reads its own output back', () => {
  const args = ['flatworld', '--seed', '. O . . . . . .', '--roundies', '5'];
  const world = (output: string) => output.split('\n\n')[0].replaceAll('X', 'O');
  const rolled = outputOf([...CHAIN, '--roll', '1,1', '--solve']);
  const dealt = outputOf(args);
  expect(world(outputOf(['flatworld', '-'], dealt))).toBe(world(dealt));
  const { status, stdout, stderr } = runGridworlds(['flatworld', '-'], rolled);
  expect([status, world(stdout)]).toEqual([0, world(rolled)]);
  expect(stderr).toMatch(/^gridworlds: Note: Only the first board was read.*\n$/);
});

test('goes on from a saved game', () => {
  const game = savedGame({
    puzzle: 'flatworld',
    setup: { seed: '42', size: { width: 8, height: 8 }, roundies: 7 },
    moves: [{ type: 'place', square: { x: 1, z: 1 } }],
    cursor: 1,
  });
  expect(jsonOf(['flatworld', '-', '--roll', '1,1'], game)).toEqual(
    jsonOf(['flatworld', '--seed', '42', '--place', '1,1', '--roll', '1,1']),
  );
});

test('refuses illegal moves and options with one line', () => {
  expectRefusal([...CHAIN, '--roll', '8,2'], 'Roundy 2 is happy');
  expectRefusal([...CHAIN, '--roll', '1,1', '--roll', '1,1'], 'Roll 2: No Roundy');
  expectRefusal([...CHAIN, '--roll', '1,1:N'], 'nobody to hit');
  expectRefusal([...CHAIN, '--roll', '1,1:up'], 'A direction is one of');
  expectRefusal([...CHAIN, '--place', '1,1'], 'is taken');
  expectRefusal([...CHAIN, '--place', '2,1', '--place', '3,1'], 'only once');
  expectRefusal([...CHAIN, '--roundies', '3'], '--roundies has no effect');
  expectRefusal(['flatworld', '--roundies', '64'], 'at most 64');
});
