import { Injectable } from '@angular/core';
import { Solution } from '@engine/flatworld/par/par';
import { World } from '@engine/flatworld/world';
import { Observable } from 'rxjs';
import { fromWorker } from '../../ui/workers/from-worker';

/** Searches for the best line in a worker. */
@Injectable({ providedIn: 'root' })
export class Solver {
  /** Emits the fraction of the budget spent, and lastly the solution. */
  solve(world: World): Observable<number | Solution> {
    return fromWorker(
      () => new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' }),
      world,
    );
  }
}
