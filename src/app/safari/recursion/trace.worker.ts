import { Choice } from '@engine/safari/game';
import { traceConquest } from '@engine/safari/trace/trace';

addEventListener('message', ({ data }: MessageEvent<Choice>) => {
  const trace = traceConquest(data.board, data.cell);
  const arrays = Object.values(trace).filter((part) => ArrayBuffer.isView(part));
  postMessage(trace, { transfer: arrays.map(({ buffer }) => buffer) });
});
