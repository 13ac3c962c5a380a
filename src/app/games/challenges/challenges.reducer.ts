import { createActionGroup, createFeature, createReducer, on, props } from '@ngrx/store';
import { ChallengeRecord, ChallengeRecords, NEW_RECORD } from './challenge-record';

/** A game of a challenge: the challenge's key, and the game's id. */
export interface Attempt {
  readonly key: string;
  readonly id: string;
}

export const AttemptActions = createActionGroup({
  source: 'Challenge Attempt',
  events: {
    'Begun On Its Day': props<Attempt>(),
    Received: props<Attempt>(),
    Hinted: props<Attempt>(),
    'Gave Up': props<Attempt>(),
    Moved: props<Attempt>(),
    Missed: props<Attempt>(),
    Won: props<Attempt & { today: string }>(),
    /** The game goes on in a copy, whose id is `to`. */
    Forked: props<Attempt & { to: string }>(),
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
    // Seeing somebody else's moves is help too.
    on(AttemptActions.received, (state, attempt): State =>
      receive(untilWon(state, attempt.key, { helped: true }), attempt),
    ),
    on(AttemptActions.hinted, (state, { key }): State => untilWon(state, key, { helped: true })),
    on(AttemptActions.gaveUp, (state, attempt): State =>
      countMiss(untilWon(state, attempt.key, { helped: true }), attempt),
    ),
    on(AttemptActions.moved, (state, attempt): State => makeLatest(state, attempt)),
    on(AttemptActions.missed, (state, attempt): State => countMiss(state, attempt)),
    on(AttemptActions.won, (state, attempt): State =>
      makeLatest(untilWon(state, attempt.key, { wonOn: attempt.today }), attempt),
    ),
    on(AttemptActions.forked, (state, { key, id, to }): State =>
      isReceived(state.records, { key, id })
        ? receive(state, { key, id: to })
        : makeLatest(state, { key, id: to }),
    ),
  ),
});

/** Whether a game came in a link or a file, and so is none of the player's attempts. */
export function isReceived(records: ChallengeRecords, { key, id }: Attempt): boolean {
  return !!records[key]?.received?.includes(id);
}

function update(state: State, key: string, changes: Partial<ChallengeRecord>): State {
  return {
    records: { ...state.records, [key]: { ...(state.records[key] ?? NEW_RECORD), ...changes } },
  };
}

/** How a challenge was first won never changes. */
function untilWon(state: State, key: string, changes: Partial<ChallengeRecord>): State {
  return state.records[key]?.wonOn ? state : update(state, key, changes);
}

/** A record of an earlier release has tries that nobody counted, so it gets no count. */
function countMiss(state: State, attempt: Attempt): State {
  const { misses } = state.records[attempt.key] ?? NEW_RECORD;
  const counted = misses === undefined ? {} : { misses: misses + 1 };
  return makeLatest(untilWon(state, attempt.key, counted), attempt);
}

function receive(state: State, { key, id }: Attempt): State {
  return update(state, key, { received: [...(state.records[key]?.received ?? []), id] });
}

/** A game that the player plays on in becomes their own. */
function makeLatest(state: State, { key, id }: Attempt): State {
  const received = state.records[key]?.received?.filter((other) => other !== id);
  return update(state, key, { latest: id, ...(received && { received }) });
}
