import { printSavedGame } from '@engine/saved-game';
import { Draft, Labels } from '../draft';

/** A shelf is the list that a game is on. An unlisted one is reached only by its address. */
export type Shelf = 'recent' | 'deleted' | 'unlisted';

/** One game as it stands in the database. Times are milliseconds since 1970. */
export interface GameRecord extends Labels, Pick<Draft, 'id' | 'writer'> {
  /** The game file. */
  readonly text: string;
  readonly savedAt: number;
  readonly shelf: Shelf;
  /** Its place on the shelf: when it was saved, or when it was deleted. */
  readonly since: number;
}

/** A record on its way in, with the text that it expects to replace. */
export type Change = GameRecord & Pick<Draft, 'basedOn'>;

/** The change that saves a draft now. */
export function changeOf({ id, game, name, copy, writer, basedOn }: Draft): Change {
  const text = printSavedGame(game);
  const savedAt = Date.now();
  return { id, text, name, copy, writer, basedOn, savedAt, shelf: 'recent', since: savedAt };
}
