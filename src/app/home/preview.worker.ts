import { previewGame } from './preview-game';

addEventListener('message', ({ data, ports }: MessageEvent<string>) =>
  ports[0].postMessage(previewGame(data)),
);
