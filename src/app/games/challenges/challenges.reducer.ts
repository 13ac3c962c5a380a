import { Level } from '@engine/flatworld/challenge/challenge';
import { createActionGroup, createFeature, createReducer, on, props } from '@ngrx/store';

/** How the player has done at one challenge. It outlives undo, Try again and the game itself. */
export interface ChallengeRecord {
  /** Whether Hint or Solve was used before the first win. */
  readonly helped: boolean;
  /** The player's own date of the first win. */
  readonly wonOn: string | null;
}

/** The records, by {@link challengeKey}. */
export type ChallengeRecords = Readonly<Partial<Record<string, ChallengeRecord>>>;

/** What tells one challenge from another. */
export function challengeKey(level: Level, seed: string): string {
  return `${level}.${seed}`;
}

export const ChallengeActions = createActionGroup({
  source: 'Challenge',
  events: {
    Restored: props<{ records: ChallengeRecords }>(),
    Progressed: props<{ key: string } & ChallengeRecord>(),
  },
});

interface State {
  readonly records: ChallengeRecords;
}

const initialState: State = { records: {} };

export const challengesFeature = createFeature({
  name: 'challenges',
  reducer: createReducer(
    initialState,
    on(ChallengeActions.restored, (state, { records }): State => ({
      records: { ...state.records, ...records },
    })),
    // Help is never forgotten, and nothing changes after the first win.
    on(ChallengeActions.progressed, (state, { key, helped, wonOn }): State => {
      const known = state.records[key];
      if (known?.wonOn) return state;
      return { records: { ...state.records, [key]: { helped: helped || !!known?.helped, wonOn } } };
    }),
  ),
});
