import { Choice } from '@engine/safari/game';
import { traceConquest } from '@engine/safari/trace/trace';

addEventListener('message', ({ data }: MessageEvent<Choice>) => {
  const trace = traceConquest(data.board, data.cell);
  const arrays = [trace.steps, trace.parents, trace.depths, trace.counts, trace.takenAfter];
  postMessage(trace, { transfer: arrays.map(({ buffer }) => buffer) });
});
