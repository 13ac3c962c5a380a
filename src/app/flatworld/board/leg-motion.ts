import { stepsBetween } from '@engine/flatworld/threats';
import { cellOf } from '@engine/flatworld/world';
import { COMPASS } from '@engine/grid';
import { Point, middleOf } from '../../grid/camera';
import { Leg } from '../state/leg';

/** How far apart, in cells, the middles of two Roundies are when they touch. */
const CONTACT = 0.75;
const CELLS_PER_TURN = 3;
const MOST_TURNS = 3;

export interface Pose {
  readonly roller: Point;
  /** In degrees. */
  readonly spin: number;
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
  const steps = stepsBetween(roundy, to) - (falls ? 0 : reach);
  const along = (distance: number): Point => ({
    x: start.x + across * distance,
    y: start.y + down * distance,
  });
  // Whole turns only, so that the number is upright at either end.
  const turns = Math.min(Math.round(steps / CELLS_PER_TURN), MOST_TURNS) * (across < 0 ? -1 : 1);
  return {
    roller: along(steps * fraction),
    spin: 360 * turns * fraction,
    pusher: along(Math.min(0, Math.max(steps, reach) * fraction - reach)),
  };
}
