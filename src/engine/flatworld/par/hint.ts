import { Square, World, roundyAt } from '../world';
import { Solution } from './par';

/** One step of a best line. `optimal` is whether that line is proven to be the best. */
export type Hint = { readonly square: Square; readonly optimal: boolean } & (
  { readonly type: 'place' } | { readonly type: 'roll'; readonly id: number }
);

/** Where to place the user's Roundy or, once it stands, whom to roll. Any direction will do. */
export function nextHint(world: World, { place, rolls, optimal }: Solution): Hint {
  if (place) return { type: 'place', square: place, optimal };
  const [{ x, z }] = rolls;
  return { type: 'roll', square: { x, z }, id: roundyAt(world, { x, z })?.id ?? 0, optimal };
}
