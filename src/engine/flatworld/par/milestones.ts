import { FlatworldHistory } from '../game';

/** The worlds of a game whose solutions matter, each as the number of moves that lead to it. */
export interface Milestones {
  /** The present world. */
  readonly nowAt: number;
  /** The world that the game is judged by: the one before the placement, or else par's. */
  readonly goalAt: number;
  /** The world before the first roll. An edit makes a new puzzle, so earlier rolls do not count. */
  readonly parAt: number;
}

/** Finds them among the moves in effect. */
export function milestonesOf({ entries, cursor }: FlatworldHistory): Milestones {
  const last = entries.findLastIndex(({ move }, index) => index < cursor && move.type !== 'roll');
  const parAt = last + 1;
  return { nowAt: cursor, goalAt: entries[last]?.move.type === 'place' ? last : parAt, parAt };
}
