import { Signal, computed } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Result, refuse } from '@engine/result';
import { Subject, catchError, of, startWith, switchMap, take } from 'rxjs';
import { fromWorker } from './from-worker';

/** A dialog's latest request to a worker. A new request, or closing the dialog, cancels it. */
export interface WorkerJob<Request, Value> {
  readonly busy: Signal<boolean>;
  readonly value: Signal<Value | null>;
  readonly problem: Signal<string | null>;
  start(request: Request): void;
}

export function workerJob<Request, Value>(create: () => Worker): WorkerJob<Request, Value> {
  const requests = new Subject<Request>();
  const state = toSignal(
    requests.pipe(
      switchMap((request) =>
        fromWorker<Result<Value>>(create, request).pipe(
          take(1),
          catchError((error: Error) => of(refuse(error.message))),
          startWith('busy' as const),
        ),
      ),
    ),
  );
  const result = computed(() => {
    const latest = state();
    return latest === 'busy' ? undefined : latest;
  });
  return {
    busy: computed(() => state() === 'busy'),
    value: computed(() => {
      const latest = result();
      return latest?.ok ? latest.value : null;
    }),
    problem: computed(() => {
      const latest = result();
      return latest?.ok === false ? latest.message : null;
    }),
    start: (request) => requests.next(request),
  };
}
