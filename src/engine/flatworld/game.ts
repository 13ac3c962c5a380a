import { Direction, Size } from '../grid';
import { History, Outcome } from '../history';
import { Result, ok, refuse } from '../result';
import { Roll, planRoll, worldAfterRoll } from './roll';
import {
  Roundy,
  Square,
  World,
  addRoundy,
  checkPopulation,
  randomWorld,
  requireRoundy,
  withoutRoundy,
  worldOf,
} from './world';

/** A game starts from a seed, or from a complete world of the user's own. */
export type FlatworldSetup =
  | { readonly seed: string; readonly size: Size; readonly roundies: number }
  | { readonly size: Size; readonly squares: readonly Square[] };

/** `place` is the user's one Roundy of the rules; `add` and `remove` edit the world. */
export type FlatworldMove =
  | { readonly type: 'place' | 'add' | 'remove'; readonly square: Square }
  | { readonly type: 'roll'; readonly square: Square; readonly direction?: Direction };

export type FlatworldEvent =
  | { readonly type: 'placed' | 'added' | 'removed'; readonly roundy: Roundy }
  | { readonly type: 'rolled'; readonly roll: Roll };

export type FlatworldHistory = History<World, FlatworldMove, FlatworldEvent>;

type Played = Result<Outcome<World, FlatworldEvent>>;

/** The first position. */
export function startFlatworld(setup: FlatworldSetup): World {
  return 'seed' in setup
    ? randomWorld(setup.seed, setup.size, setup.roundies)
    : worldOf(setup.size, setup.squares);
}

/** Plays a move. A roll is played whole, so no position ever holds half of one. */
export function playFlatworld(world: World, move: FlatworldMove): Played {
  switch (move.type) {
    case 'place':
      return world.awaitingPlacement
        ? add({ ...world, awaitingPlacement: false }, move.square, 'placed')
        : refuse('The last Roundy has been placed already.');
    case 'add':
      return add(world, move.square, 'added');
    case 'remove':
      return remove(world, move.square);
    case 'roll':
      return roll(world, move.square, move.direction);
  }
}

function add(world: World, square: Square, type: 'placed' | 'added'): Played {
  const next = addRoundy(world, square);
  if (!next.ok) return next;
  const { roundies } = next.value;
  return ok({ position: next.value, event: { type, roundy: roundies[roundies.length - 1] } });
}

function remove(world: World, square: Square): Played {
  const roundy = requireRoundy(world, square);
  if (!roundy.ok) return roundy;
  const next = checkPopulation(withoutRoundy(world, roundy.value));
  if (!next.ok) return next;
  return ok({ position: next.value, event: { type: 'removed', roundy: roundy.value } });
}

function roll(world: World, square: Square, direction?: Direction): Played {
  const planned = planRoll(world, square, direction);
  if (!planned.ok) return planned;
  const position = worldAfterRoll(world, planned.value);
  return ok({ position, event: { type: 'rolled', roll: planned.value } });
}
