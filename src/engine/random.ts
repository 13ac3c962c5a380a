import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Draws a whole number from 0 up to, but not including, the bound. */
export type Draw = (bound: number) => number;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const CONSONANTS = 'bdfgklmnprstvz';
const VOWELS = 'aeiou';
const SEED_SYLLABLES = 3;

/**
 * The random numbers of a seed: MT19937, started from the FNV-1a hash of the seed's UTF-8 bytes.
 * Each purpose has a stream of its own. Any change here changes the board behind every shared seed.
 */
export function seededDraw(seed: string, purpose: string): Draw {
  const hash = new TextEncoder()
    .encode(`${purpose}:${seed}`)
    .reduce((sum, byte) => Math.imul(sum ^ byte, FNV_PRIME), FNV_OFFSET);
  const generator = mersenne(hash);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** Distinct numbers below a bound. Floyd's sampling takes one draw for each, however many are taken. */
export function drawDistinct(draw: Draw, count: number, bound: number): number[] {
  const taken = new Set<number>();
  for (let last = bound - count; last < bound; last++) {
    const number = draw(last + 1);
    taken.add(taken.has(number) ? last : number);
  }
  return [...taken];
}

/** A short seed that can be read aloud, such as `bakomi-42`. Impure: never call it in a reducer. */
export function freshSeed(): string {
  const draw: Draw = (bound) => Math.floor(Math.random() * bound);
  const pick = (letters: string): string => letters[draw(letters.length)];
  const syllables = Array.from({ length: SEED_SYLLABLES }, () => pick(CONSONANTS) + pick(VOWELS));
  return `${syllables.join('')}-${10 + draw(90)}`;
}
