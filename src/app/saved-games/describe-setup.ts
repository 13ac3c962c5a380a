import { countRoundies } from '../../engine/flatworld/narration';
import { formatSize } from '../../engine/grid';
import { SavedGame, sizeOfSetup } from '../../engine/saved-game';
import { quoted } from '../../engine/wording';

/** `seed "42", 8×8, 7 Roundies`. */
export function describeSetup(setup: SavedGame['setup']): string {
  const parts = [
    'seed' in setup ? `seed ${quoted(setup.seed)}` : 'a custom board',
    formatSize(sizeOfSetup(setup)),
  ];
  if ('roundies' in setup) parts.push(countRoundies(setup.roundies));
  if ('squares' in setup) parts.push(countRoundies(setup.squares.length));
  return parts.join(', ');
}
