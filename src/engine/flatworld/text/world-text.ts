// Reads a Flatworld from text.
import { Size } from '../../grid';
import { Result } from '../../result';
import { readGrid } from '../../text/grid-text';
import { linesOf } from '../../text/lines';
import { Notation } from '../../text/notation';
import { Square, World, checkPopulation, worldOf } from '../world';
import { FREE_MARK, HAPPY_MARK, UNHAPPY_MARK } from './printout';

const ROUNDY_MARKS = `${HAPPY_MARK}RQ${UNHAPPY_MARK}`;
const FREE_MARKS = `${FREE_MARK}_-`;

const NOTATION: Notation = {
  marks: FREE_MARKS + ROUNDY_MARKS,
  vacant: FREE_MARKS,
  names: new Map(),
  allowsEmpty: true,
  example: '. O . .',
  complaint: 'is no square. Use . _ or - for a free one, and O, R, Q or X for a Roundy',
  heading:
    /^\W{0,80}(?:the )?(?:(?:final|new) )?(?:(?:flat)?world|board|after|result|solution|unhappy|roundies|rolled)\b(?!.{0,20}continued)/i,
};

/** The first world in the text. It is complete: nobody remains to be placed. */
export function readFlatworld(text: string, size?: Size): Result<World> {
  const grid = readGrid(linesOf(text), NOTATION, { size });
  if (!grid.ok) return grid;
  const { rows } = grid.value;
  const squares: Square[] = [];
  rows.forEach((row, above) => {
    for (let left = 0; left < row.length; left++) {
      if (ROUNDY_MARKS.includes(row[left])) squares.push({ x: left + 1, z: above + 1 });
    }
  });
  return checkPopulation(worldOf({ width: rows[0].length, height: rows.length }, squares));
}
