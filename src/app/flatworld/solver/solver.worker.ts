import { FlatworldMove } from '@engine/flatworld/game';
import { advise } from '@engine/flatworld/par/advice';
import { findLosingMove } from '@engine/flatworld/par/losing-move';
import { BUDGET, WorkMeter } from '@engine/flatworld/par/work-meter';
import { Square, World } from '@engine/flatworld/world';

type Job = { world: World } & ({ moves: FlatworldMove[] } | { marks: Square[] });

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  if ('moves' in job) postMessage({ losingMove: findLosingMove(job.world, job.moves) });
  else {
    postMessage(advise(job.world, job.marks, new WorkMeter(BUDGET, (spent) => postMessage(spent))));
  }
});
