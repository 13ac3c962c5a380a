import { Size } from '../../engine/grid';
import { openText } from '../../engine/open-text';
import { Puzzle } from '../../engine/saved-game';

addEventListener(
  'message',
  ({ data }: MessageEvent<{ text: string; puzzle: Puzzle; size?: Size }>) =>
    postMessage(openText(data.text, data.puzzle, data.size)),
);
