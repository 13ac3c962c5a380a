import { InjectionToken } from '@angular/core';
import { EMPTY, Observable, catchError, defer, of } from 'rxjs';

/** A function, because merely naming `localStorage` throws where storage is blocked. */
export const BROWSER_STORAGE = new InjectionToken<() => Storage>('Browser storage', {
  factory: () => () => localStorage,
});

/** Emits what a read or a write gives or, where storage is blocked, full or damaged, nothing. */
export function attempt<T>(work: () => T): Observable<T> {
  return defer(() => of(work())).pipe(catchError(() => EMPTY));
}
