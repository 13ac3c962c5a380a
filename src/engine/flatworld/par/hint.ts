import { among, apartFrom, exposureTest } from '../marks';
import { countByLine, linesThrough } from '../threats';
import { Roundy, Square, World, sameSquare } from '../world';
import { Advice } from './advice';

/** One step towards a best line. `optimal` is whether that line is proven to be the best. */
export type Hint = { readonly square: Square; readonly optimal: boolean } & (
  | { readonly type: 'keep'; readonly id: number; readonly rivals: number; readonly gains: boolean }
  | { readonly type: 'drop'; readonly id: number; readonly alone: boolean }
  | { readonly type: 'place'; readonly gains: boolean }
  | { readonly type: 'roll'; readonly id: number; readonly marked: boolean; readonly saves: number }
);

/**
 * Before the placement: a mark that cannot stay, or one more Roundy to keep, and only at last the
 * square. `gains` is whether the user's Roundy survives there. After it: whom to roll, any way,
 * and a marked one only when nobody else is left to.
 */
export function nextHint(world: World, marks: readonly Square[], advice: Advice): Hint {
  const { place, rolls, misfit, optimal, survivors } = advice;
  const about = (square: Square): { square: Square; id: number; optimal: boolean } => {
    const [{ id, x, z }] = among(world.roundies, [square]);
    return { square: { x, z }, id, optimal };
  };
  if (!place) {
    const roller = apartFrom(rolls, marks).at(0);
    return { type: 'roll', ...about(roller ?? rolls[0]), marked: !roller, saves: survivors };
  }
  if (misfit) return { type: 'drop', ...about(misfit.square), alone: misfit.alone };

  const gains = !rolls.some((roll) => sameSquare(roll, place));
  const next = cheapestOf(apartFrom(world.roundies, [...marks, ...rolls]), world, marks);
  if (!next) return { type: 'place', square: place, optimal, gains };
  return { type: 'keep', ...about(next.roundy), rivals: next.rivals, gains };
}

/** The one with the fewest rivals: Roundies on its lines whom no mark has ruled out yet. */
function cheapestOf(
  keepers: readonly Roundy[],
  { roundies }: World,
  marks: readonly Square[],
): { roundy: Roundy; rivals: number } | undefined {
  const isExposed = exposureTest(marks);
  const counts = countByLine(roundies.filter((roundy) => !isExposed(roundy)));
  const rivalsOf = (roundy: Roundy): number =>
    linesThrough(roundy).reduce((sum, line) => sum + counts[line] - 1, 0);
  return keepers
    .map((roundy) => ({ roundy, rivals: rivalsOf(roundy) }))
    .sort((a, b) => a.rivals - b.rivals)
    .at(0);
}
