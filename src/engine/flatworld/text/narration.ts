// The sentences that the app and the command line both use for a game of Flatworld.
import { COMPASS } from '../../grid';
import { counted } from '../../wording';
import { FlatworldEvent } from '../game';
import { Hit, Roll, fallerOf } from '../roll';
import { formatSquare } from '../world';

/** `1 Roundy`, `7 Roundies`. */
export function countRoundies(count: number): string {
  return counted(count, 'Roundy', 'Roundies');
}

/** `Roundy 1 hit Roundy 3 at (3, 3)`. */
export function describeHit(hit: Hit): string {
  return `Roundy ${hit.by} hit Roundy ${hit.hit} at ${formatSquare(hit)}`;
}

/** `Roundy 6 fell off the edge`. */
export function describeFall(roll: Roll): string {
  return `Roundy ${fallerOf(roll).id} fell off the edge`;
}

/** The decision behind a move, without its consequences. */
export function describeEvent(event: FlatworldEvent): string {
  if (event.type === 'rolled') {
    const { chain, direction } = event.roll;
    return `Rolled Roundy ${chain[0].id} ${COMPASS[direction].name} from ${formatSquare(chain[0])}`;
  }
  if (event.type === 'stroked') {
    return `${event.adding ? 'Added' : 'Removed'} ${countRoundies(event.count)}`;
  }
  const verb = { placed: 'Placed', added: 'Added', removed: 'Removed' }[event.type];
  return `${verb} Roundy ${event.roundy.id} at ${formatSquare(event.roundy)}`;
}
