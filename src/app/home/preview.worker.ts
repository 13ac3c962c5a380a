import { PreviewRequest, previewGame } from './preview-game';

onmessage = ({ data }: MessageEvent<{ ticket: number; request: PreviewRequest }>) =>
  postMessage({ ticket: data.ticket, preview: previewGame(data.request) });
