import { clamp } from '@engine/limits';
import { createReducer, on } from '@ngrx/store';
import { PlaybackClockActions, PlaybackControlActions } from './playback.actions';

export const SPEEDS = [0.5, 1, 2, 4, 16];

/** A place in a run of steps. Each puzzle keeps one, and decides what a step means. */
export interface Playback {
  /** Tells one run from the next. It lives outside history, so undo never repeats a number. */
  readonly run: number;
  readonly step: number;
  readonly last: number;
  readonly playing: boolean;
  /** Whether the clock brought us here, as opposed to a button. */
  readonly ticked: boolean;
  readonly speed: number;
  readonly waitsAtHits: boolean;
}

export const initialPlayback: Playback = {
  run: 0,
  step: 0,
  last: 0,
  playing: false,
  ticked: false,
  speed: 1,
  waitsAtHits: false,
};

/** A new run with the same settings. Without arguments there is nothing to play. */
export function newRun(playback: Playback, last = 0, step = 0, playing = false): Playback {
  return { ...playback, run: playback.run + 1, last, step, playing, ticked: false };
}

export function nextSpeed(speed: number): number {
  return SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
}

/** A new run, so that the step is timed from its beginning even if it was under way before. */
function pausedAt(playback: Playback, target: number): Playback {
  const step = clamp(target, 0, playback.last);
  return newRun(playback, playback.last, step);
}

export const playbackReducer = createReducer(
  initialPlayback,
  on(PlaybackClockActions.ticked, (state, tick): Playback => {
    const stale = !state.playing || tick.run !== state.run || tick.step !== state.step;
    if (stale) return state;
    const step = state.step + 1;
    return { ...state, step, playing: step < state.last, ticked: true };
  }),
  on(PlaybackControlActions.playToggled, (state): Playback => {
    if (state.step < state.last) return { ...state, playing: !state.playing };
    return newRun(state, state.last, 0, state.last > 0);
  }),
  on(PlaybackControlActions.stepped, (state, { by }): Playback => pausedAt(state, state.step + by)),
  on(PlaybackControlActions.scrubbed, (state, { step }): Playback => pausedAt(state, step)),
  on(PlaybackControlActions.skipped, (state): Playback => pausedAt(state, state.last)),
  on(PlaybackControlActions.speedChosen, (state, { speed }): Playback => ({ ...state, speed })),
  on(PlaybackControlActions.waitingToggled, (state): Playback => ({
    ...state,
    waitsAtHits: !state.waitsAtHits,
  })),
);
