import { createActionGroup, createFeature, createReducer, on, props } from '@ngrx/store';
import { ChallengeRecord, ChallengeRecords, NEW_RECORD, isOwnGame } from './challenge-record';

/** A game of a challenge: the challenge's key, and the game's id. */
export interface Attempt {
  readonly key: string;
  readonly id: string;
}

export const AttemptActions = createActionGroup({
  source: 'Challenge Attempt',
  events: {
    'Begun On Its Day': props<Attempt>(),
    Helped: props<Attempt>(),
    /** The user's Roundy was placed in this game, or the game went on under this id. */
    Continued: props<Attempt>(),
    Rolled: props<Attempt>(),
    Missed: props<Attempt>(),
    Won: props<Attempt & { today: string }>(),
  },
});

export const ChallengeStorageActions = createActionGroup({
  source: 'Challenge Storage',
  events: { Restored: props<{ records: ChallengeRecords }>() },
});

interface State {
  readonly records: ChallengeRecords;
}

const initialState: State = { records: {} };

export const challengesFeature = createFeature({
  name: 'challenges',
  reducer: createReducer(
    initialState,
    on(ChallengeStorageActions.restored, (state, { records }): State => ({
      records: { ...state.records, ...records },
    })),
    on(AttemptActions.begunOnItsDay, (state, { key }): State =>
      untilWon(state, key, { begunOnItsDay: true }),
    ),
    on(AttemptActions.helped, (state, attempt): State =>
      makeLatest(untilWon(state, attempt.key, { helped: true }), attempt),
    ),
    on(AttemptActions.continued, (state, attempt): State => makeLatest(state, attempt)),
    // Playing on from a placement that was made elsewhere, as in a friend's link, is help too.
    on(AttemptActions.rolled, (state, attempt): State => {
      const isOwn = isOwnGame(state.records, attempt);
      return makeLatest(isOwn ? state : untilWon(state, attempt.key, { helped: true }), attempt);
    }),
    on(AttemptActions.missed, (state, { key }): State => {
      const { misses } = state.records[key] ?? NEW_RECORD;
      return misses === undefined ? state : untilWon(state, key, { misses: misses + 1 });
    }),
    on(AttemptActions.won, (state, { key, today }): State =>
      untilWon(state, key, { wonOn: today }),
    ),
  ),
});

function update(state: State, key: string, changes: Partial<ChallengeRecord>): State {
  return {
    records: { ...state.records, [key]: { ...(state.records[key] ?? NEW_RECORD), ...changes } },
  };
}

/** How a challenge was first won never changes. */
function untilWon(state: State, key: string, changes: Partial<ChallengeRecord>): State {
  return state.records[key]?.wonOn ? state : update(state, key, changes);
}

function makeLatest(state: State, { key, id }: Attempt): State {
  const others = state.records[key]?.games?.filter((other) => other !== id) ?? [];
  return update(state, key, { games: [...others, id] });
}
