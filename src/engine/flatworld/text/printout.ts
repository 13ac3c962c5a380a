// Writes Flatworld as text.
import { findUnhappy } from '../threats';
import { World } from '../world';

const FREE_MARK = '.';
const HAPPY_MARK = 'O';
export const UNHAPPY_MARK = 'X';

/** One line for each row, with a space between squares and no line end after the last. */
export function printWorld(world: World): string {
  const { width, height } = world.size;
  const unhappy = new Set(findUnhappy(world));
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(FREE_MARK));
  for (const { id, x, z } of world.roundies) {
    rows[z - 1][x - 1] = unhappy.has(id) ? UNHAPPY_MARK : HAPPY_MARK;
  }
  return rows.map((row) => row.join(' ')).join('\n');
}
