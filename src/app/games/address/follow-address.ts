import { inject } from '@angular/core';
import { Router } from '@angular/router';
import { History, Play } from '@engine/history';
import { replayInSlices } from '@engine/replay';
import { Puzzle, Recording, SavedGame } from '@engine/saved-game';
import { Actions, ofType } from '@ngrx/effects';
import { concatLatestFrom } from '@ngrx/operators';
import { Action } from '@ngrx/store';
import {
  EMPTY,
  Observable,
  concat,
  concatMap,
  defer,
  expand,
  from,
  ignoreElements,
  map,
  of,
  switchMap,
  timer,
} from 'rxjs';
import { Query, agreesWith, queryOf } from '../game-address';
import { AddressActions } from '../games.actions';
import { KeptGame } from '../kept-game';
import { GameStorage } from '../saving/game-storage';
import { FoundGame, findGame, newGame } from './find-game';

/** How one puzzle turns a saved game into an action for its reducer. */
export interface Opener<Setup, Position, Move, Event> {
  readonly puzzle: Puzzle;
  /** Null for a game of the other puzzle. */
  readonly ownGame: (game: SavedGame) => Recording<Setup, Move> | null;
  readonly start: (setup: Setup) => Position;
  readonly play: Play<Position, Move, Event>;
  readonly dealt: (props: { id: string; setup: Setup }) => Action;
  readonly resumed: (props: {
    id: string;
    setup: Setup;
    history: History<Position, Move, Event>;
  }) => Action;
}

/** The source of a puzzle's effect that opens the game which the address names. */
export function followAddress<S, P, M, E>(
  current$: Observable<KeptGame | null>,
  opener: Opener<S, P, M, E>,
): Observable<Action> {
  const router = inject(Router);
  const storage = inject(GameStorage);

  /** Completes the address without adding to the browser's history. */
  function writeAddress(kept: KeptGame): Observable<never> {
    return defer(() =>
      router.navigate([opener.puzzle], { queryParams: queryOf(kept), replaceUrl: true }),
    ).pipe(ignoreElements());
  }

  function open(found: FoundGame, query: Query): Observable<Action> {
    const { id, problems } = found;
    const openInstead = (reason: string): Observable<Action> =>
      open(newGame(opener.puzzle, query, reason), query);
    const recording = opener.ownGame(found.game);
    if (!recording) return openInstead('The game in this address belongs to the other puzzle.');
    const { setup } = recording;
    const complaints = problems.length
      ? [AddressActions.refused({ message: problems.join(' ') })]
      : [];
    const finish = (opened: Action): Observable<Action> =>
      concat([...complaints, opened], writeAddress(found));

    if (recording.moves.length === 0) return finish(opener.dealt({ id, setup }));
    return runInSlices(replayInSlices(recording, opener.start, opener.play)).pipe(
      concatMap((slice) => {
        if (!slice.done) return of(AddressActions.replayProgressed({ fraction: slice.value }));
        return slice.value.ok
          ? finish(opener.resumed({ id, setup, history: slice.value.value }))
          : openInstead(slice.value.message);
      }),
    );
  }

  return inject(Actions).pipe(
    ofType(AddressActions.changed),
    concatLatestFrom(() => current$),
    switchMap(([{ puzzle, address }, current]) => {
      if (puzzle !== opener.puzzle) return EMPTY;
      const { query, fragment } = address;
      if (current && !fragment) {
        // A bare address, as in the navigation bar, goes back to the game in progress.
        if (Object.keys(query).length === 0) return writeAddress(current);
        const isOpen = query.game && agreesWith(query, current);
        if (isOpen && !storage.isAheadElsewhere(current.id)) return EMPTY;
      }
      return from(findGame(puzzle, address, storage)).pipe(
        concatMap((found) => open(found, query)),
      );
    }),
  );
}

/** Lets the browser paint and handle input between the slices of a long job. */
function runInSlices<T>(slices: Generator<number, T>): Observable<IteratorResult<number, T>> {
  return of(slices.next()).pipe(
    expand((slice) => (slice.done ? EMPTY : timer(0).pipe(map(() => slices.next())))),
  );
}
