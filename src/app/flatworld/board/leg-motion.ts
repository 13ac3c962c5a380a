import { stepsBetween } from '@engine/flatworld/threats';
import { cellOf } from '@engine/flatworld/world';
import { COMPASS } from '@engine/grid';
import { clamp } from '@engine/limits';
import { Point, middleOf } from '../../grid/camera';
import { Leg } from '../state/leg';

/** How far apart, in cells, the middles of two Roundies are when they touch. */
const CONTACT = 0.75;
/** How far past its last square's middle a faller goes, and how small it has become by then. */
const BRINK = 0.62;
const FALLEN_SIZE = 0.2;
const CELLS_PER_TURN = 3;
const MOST_TURNS = 3;

/** Where the two Roundies of a leg are drawn. */
export interface Pose {
  readonly roller: Point;
  /** In degrees. */
  readonly spin: number;
  /** The roller's size, which shrinks as it goes over the edge. */
  readonly size: number;
  /** Where the Roundy is that set the roller going. */
  readonly pusher: Point;
}

/**
 * A leg at some fraction of its travel. A roller goes only until it touches its target, so that
 * both can be seen during the pause; it settles on the square as the other one leaves.
 */
export function poseAt({ roundy, to, direction, falls }: Leg, fraction: number): Pose {
  const { across, down } = COMPASS[direction];
  const reach = CONTACT / Math.hypot(across, down);
  const start = middleOf(cellOf(roundy));
  const steps = stepsBetween(roundy, to) - (falls ? 1 - BRINK : reach);
  const along = (distance: number): Point => ({
    x: start.x + across * distance,
    y: start.y + down * distance,
  });
  // Whole turns only, so that the number is upright at either end.
  const turns = Math.min(Math.round(steps / CELLS_PER_TURN), MOST_TURNS) * (across < 0 ? -1 : 1);
  return {
    roller: along(steps * fraction),
    spin: 360 * turns * fraction,
    size: falls ? clamp(FALLEN_SIZE + (2 * steps * (1 - fraction)) / BRINK, FALLEN_SIZE, 1) : 1,
    pusher: along(Math.min(0, Math.max(steps, reach) * fraction - reach)),
  };
}
