/** Two taps on one thing within this many milliseconds are one gesture. */
const DOUBLE_TAP_MS = 300;

/**
 * Whether a tap or a click came soon enough after another to make a double one. The browser's count
 * alone cannot tell, as iOS never raises it; it only vouches for a mouse that is set to be slower.
 */
export function followsQuickly(first: MouseEvent, second: MouseEvent): boolean {
  if (isByKey(first) || isByKey(second)) return false;
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS || second.detail > 1;
}

/** How many pixels lie between two taps. */
export function pixelsBetween(first: MouseEvent, second: MouseEvent): number {
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
}

/** Enter and Space click too, and theirs is the only click with a count of 0. */
function isByKey({ type, detail }: MouseEvent): boolean {
  return type === 'click' && detail === 0;
}
