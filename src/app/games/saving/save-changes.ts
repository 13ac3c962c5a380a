import { inject } from '@angular/core';
import { Action } from '@ngrx/store';
import { Observable, filter, map } from 'rxjs';
import { KeptGame } from '../kept-game';
import { GameStorage } from './game-storage';
import { StorageActions } from './saved-games.actions';

/** The source of a puzzle's effect that saves its game after every change. */
export function saveChanges(current$: Observable<KeptGame | null>): Observable<Action> {
  const storage = inject(GameStorage);
  return current$.pipe(
    filter((kept) => kept !== null),
    map((kept) => {
      storage.hold(kept);
      return StorageActions.gameHeld();
    }),
  );
}
