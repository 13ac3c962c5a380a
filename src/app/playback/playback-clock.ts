import { Action } from '@ngrx/store';
import { EMPTY, Observable, distinctUntilChanged, map, switchMap, timer } from 'rxjs';
import { PlaybackClockActions } from './playback.actions';
import { Playback } from './playback.reducer';

/** The one tick that the state is waiting for. */
export interface NextTick {
  readonly run: number;
  readonly step: number;
  readonly delay: number;
}

/** The tick that ends a step which lasts this long at normal speed, or null while paused. */
export function nextTick(
  { run, step, playing, speed }: Playback,
  duration: number,
): NextTick | null {
  return playing ? { run, step, delay: duration / speed } : null;
}

/**
 * The source of a puzzle's playback effect. The timer follows from the state, so whatever ends a
 * playback also ends its timer, and no action has to cancel it.
 */
export function scheduleTicks(nextTick$: Observable<NextTick | null>): Observable<Action> {
  return nextTick$.pipe(
    distinctUntilChanged(
      (a, b) => a?.run === b?.run && a?.step === b?.step && a?.delay === b?.delay,
    ),
    switchMap((tick) =>
      tick
        ? timer(tick.delay).pipe(
            map(() => PlaybackClockActions.ticked({ run: tick.run, step: tick.step })),
          )
        : EMPTY,
    ),
  );
}
