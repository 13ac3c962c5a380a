import { ImportRequest, readImport } from './read-import';

addEventListener('message', ({ data }: MessageEvent<ImportRequest>) =>
  postMessage(readImport(data)),
);
