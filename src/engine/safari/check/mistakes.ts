// The usual mistakes in a solution, each as the ways in which a program can make it.
import { COMPASS, DIRECTIONS, Direction } from '../../grid';
import { ANIMALS } from '../animal';
import { Fault, Fight } from './faulty-conquest';

/** The mistakes in the conquest itself. */
export type ConquestMistake = (typeof VARIANTS)[number]['mistake'] | 'wrong-ranking';
/** The last two are only another way to name the chosen cell. */
export type Mistake = ConquestMistake | 'row-column-swapped' | 'zero-based';

/** One way to make a mistake. */
export interface Variant<M = ConquestMistake> {
  readonly mistake: M;
  /** Follows "the program". */
  readonly description: string;
  readonly fault: Fault;
}

const DIAGONALS: readonly Direction[] = ['NE', 'SE', 'SW', 'NW'];
const EDGES: readonly (readonly [name: string, sides: readonly Direction[]])[] = [
  ['the first row', ['N']],
  ['the last row', ['S']],
  ['the first column', ['W']],
  ['the last column', ['E']],
  ['the first row or the first column', ['N', 'W']],
  ['the last row or the last column', ['S', 'E']],
  ['the first or last row or column', ['N', 'E', 'S', 'W']],
];
/** Two nested loops, a walk around the compass, or the straight neighbours first; or backwards. */
const USUAL_ORDERS = [
  'NW N NE W E SW S SE',
  'NW W SW N S NE E SE',
  'N S W E NW NE SW SE',
  'N S E W NE NW SE SW',
  'S N E W SE SW NE NW',
  'W E N S NW NE SW SE',
  'E W S N SE SW NE NW',
  'N E S W NE SE SW NW',
  'N NE E SE S SW W NW',
  'NW N NE E SE S SW W',
  'E SE S SW W NW N NE',
  'N NW W SW S SE E NE',
  'E NE N NW W SW S SE',
  'S SE E NE N NW W SW',
]
  .map((order) => order.split(' ') as Direction[])
  .flatMap((order) => [order, order.toReversed()]);

/** Every variant but those of `wrong-ranking`, which are read from the results. */
export const VARIANTS = [
  variant('no-diagonals', 'forgets the four diagonal neighbours', { skips: DIAGONALS }),
  variant('start-kept', 'does not mark the chosen cell itself as conquered', { keepsStart: true }),
  variant('own-kind-taken', 'lets the animal defeat its own kind', { takesOwnKind: true }),
  variant('wraps-edges', 'wraps around the edges of the board', { wraps: 'everywhere' }),
  variant('first-ring-only', 'takes the first neighbours but does not go on from them', {
    stopsAtFirstRing: true,
  }),
  variant('prey-fights-on', 'lets each conquered animal fight on with its own strength', {
    preyFights: true,
  }),
  ...DIRECTIONS.map((direction) =>
    variant('one-direction-missing', `never looks to the ${COMPASS[direction].name}`, {
      skips: [direction],
    }),
  ),
  ...EDGES.map(([name, avoids]) => variant('edge-skipped', `never enters ${name}`, { avoids })),
  variant('negative-index', 'wraps around at the top and left, as an index of -1 does in Python', {
    wraps: 'backwards',
  }),
  ...USUAL_ORDERS.map((returnsAfter) =>
    variant(
      'returns-early',
      'returns from inside its loop, after the first neighbour that it takes',
      { returnsAfter },
    ),
  ),
];

export const FIGHTS: readonly Fight[] = ANIMALS.flatMap((attacker) =>
  ANIMALS.map((occupant): Fight => [attacker, occupant]),
);

/** The variant in which just these fights have the wrong outcome. */
export function wrongRanking(upsets: readonly Fight[]): Variant {
  const outcomes = upsets.map(
    ([attacker, occupant]) =>
      `${attacker.defeats(occupant) ? 'does not let' : 'lets'} a ${attacker.name} defeat a ${occupant.name}`,
  );
  return variant('wrong-ranking', outcomes.join(', and '), { upsets });
}

function variant<M extends string>(mistake: M, description: string, fault: Fault): Variant<M> {
  return { mistake, description, fault };
}
