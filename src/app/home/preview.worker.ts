import { previewGame } from './preview-game';

addEventListener('message', ({ data }: MessageEvent<string>) => {
  try {
    postMessage(previewGame(data));
  } catch {
    // One game must not cost the rows below it their previews.
    postMessage(null);
  }
});
