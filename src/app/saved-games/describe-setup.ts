import { countRoundies } from '../../engine/flatworld/narration';
import { Size, formatSize } from '../../engine/grid';
import { sizeOf } from '../../engine/safari/board';
import { SavedGame } from '../../engine/saved-game';
import { quoted } from '../../engine/wording';

type Setup = SavedGame['setup'];

export function sizeOfSetup(setup: Setup): Size {
  return 'board' in setup ? sizeOf(setup.board) : setup.size;
}

/** `seed "42", 8×8, 7 Roundies`. */
export function describeSetup(setup: Setup): string {
  const parts = [
    'seed' in setup ? `seed ${quoted(setup.seed)}` : 'a custom board',
    formatSize(sizeOfSetup(setup)),
  ];
  if ('roundies' in setup) parts.push(countRoundies(setup.roundies));
  if ('squares' in setup) parts.push(countRoundies(setup.squares.length));
  return parts.join(', ');
}
