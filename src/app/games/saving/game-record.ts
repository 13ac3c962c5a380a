// One game as it stands in browser storage.
import { Result, ok, refuse } from '@engine/result';
import { SavedGame, fromDocument, toDocument } from '@engine/saved-game';
import * as v from 'valibot';

const Envelope = v.object({
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  game: v.unknown(),
});

export interface GameRecord {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly game: SavedGame;
}

export function printRecord({ savedAt, game }: GameRecord): string {
  return JSON.stringify({ savedAt, game: toDocument(game) });
}

export function parseRecord(text: string): Result<GameRecord> {
  const envelope = v.safeParse(v.pipe(v.string(), v.parseJson(), Envelope), text);
  if (!envelope.success) return refuse('This saved game is damaged and cannot be read.');
  const game = fromDocument(envelope.output.game);
  return game.ok ? ok({ savedAt: envelope.output.savedAt, game: game.value }) : game;
}
