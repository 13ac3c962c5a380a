import { defaultRoundyCount } from '@engine/flatworld/world';
import { Result } from '@engine/result';
import { Puzzle, SavedGame, seedOf, sizeOfSetup } from '@engine/saved-game';
import { parseRoundyCount, parseSeed, parseSide } from '@engine/settings';
import { gameFromQuery } from '../../games/game-address';

/** The form's fields, as typed. */
export type SetupFields = Record<'seed' | 'width' | 'height' | 'roundies', string>;

export function fieldsOf(setup: SavedGame['setup']): SetupFields {
  const size = sizeOfSetup(setup);
  return {
    seed: seedOf(setup) ?? '',
    width: String(size.width),
    height: String(size.height),
    roundies: String('roundies' in setup ? setup.roundies : defaultRoundyCount(size)),
  };
}

/** The engine's message for each bad field. An empty seed is fine: one will be drawn. */
export function problemsOf(puzzle: Puzzle, fields: SetupFields): Partial<SetupFields> {
  const flat = puzzle === 'flatworld';
  const width = parseSide(fields.width, 'Width');
  const height = parseSide(fields.height, flat ? 'Depth' : 'Height');
  const results: Record<string, Result<unknown>> = { width, height };
  if (fields.seed.trim()) results['seed'] = parseSeed(fields.seed);
  if (flat && width.ok && height.ok) {
    const size = { width: width.value, height: height.value };
    results['roundies'] = parseRoundyCount(fields.roundies, size);
  }
  return Object.fromEntries(
    Object.entries(results).flatMap(([name, result]) =>
      result.ok ? [] : [[name, result.message]],
    ),
  );
}

/** The new game that valid fields ask for. */
export function gameOf(puzzle: Puzzle, { seed, width, height, roundies }: SetupFields): SavedGame {
  const query = { seed: seed.trim() || undefined, size: `${width}x${height}`, roundies };
  return gameFromQuery(puzzle, query).game;
}
