import { Injectable, signal } from '@angular/core';
import { Choice } from '@engine/safari/game';
import { Trace } from '@engine/safari/trace/trace';
import { Observable, finalize, tap } from 'rxjs';
import { fromWorker } from '../../ui/from-worker';

/** Holds the trace that is being watched. Its typed arrays cannot go into the store. */
@Injectable({ providedIn: 'root' })
export class Tracer {
  private readonly held = signal<Trace | null>(null);

  readonly trace = this.held.asReadonly();

  /** Runs the recursion in a worker, and holds its trace for as long as somebody is subscribed. */
  watch(choice: Choice): Observable<Trace> {
    return fromWorker<Trace>(createWorker, choice).pipe(
      tap((trace) => this.held.set(trace)),
      finalize(() => this.held.set(null)),
    );
  }
}

function createWorker(): Worker {
  return new Worker(new URL('./trace.worker', import.meta.url), { type: 'module' });
}
