import { FlatworldMove } from '@engine/flatworld/game';
import { findLosingMove } from '@engine/flatworld/par/losing-move';
import { solve } from '@engine/flatworld/par/par';
import { BUDGET, WorkMeter } from '@engine/flatworld/par/work-meter';
import { World } from '@engine/flatworld/world';

addEventListener('message', ({ data }: MessageEvent<{ world: World; moves?: FlatworldMove[] }>) => {
  const { world, moves } = data;
  if (moves) postMessage({ losingMove: findLosingMove(world, moves) });
  else postMessage(solve(world, new WorkMeter(BUDGET, (fraction) => postMessage(fraction))));
});
