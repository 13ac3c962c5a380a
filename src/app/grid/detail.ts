import { Size } from '../../engine/grid';
import { View } from './camera';

/** Up to this side, every cell of a board is an element. */
const LONGEST_SMALL_SIDE = 40;
/** Cells narrower than this many pixels have no room for a letter or a number. */
const LEGIBLE_SCALE = 18;

export function isSmall({ width, height }: Size): boolean {
  return Math.max(width, height) <= LONGEST_SMALL_SIDE;
}

/** Whether to draw the visible cells one by one. There are never more than a screen can hold. */
export function showsDetail(size: Size, { scale }: View): boolean {
  return isSmall(size) || scale >= LEGIBLE_SCALE;
}
