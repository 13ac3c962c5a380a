import { solve } from '@engine/flatworld/par/par';
import { World } from '@engine/flatworld/world';

addEventListener('message', ({ data }: MessageEvent<World>) =>
  postMessage(solve(data, { onProgress: (fraction) => postMessage(fraction) })),
);
