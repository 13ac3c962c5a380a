import { playFlatworld, startFlatworld } from '@engine/flatworld/game';
import { replayInSlices } from '@engine/replay';
import { Result, ok } from '@engine/result';
import { playSafari, startSafari } from '@engine/safari/game';
import { Action } from '@ngrx/store';
import { EMPTY, Observable, expand, map, of, timer } from 'rxjs';
import { FlatworldGameActions, SafariGameActions } from '../games.actions';
import { KeptGame } from '../kept-game';

/**
 * Emits the fraction of a game that has been replayed, and at last the action that hands the game
 * to its puzzle. The browser can paint and handle input between the slices.
 */
export function replayGame(kept: KeptGame): Observable<number | Result<Action>> {
  if (kept.game.moves.length === 0) return of(ok(deal(kept)));
  const slices = resume(kept);
  return of(slices.next()).pipe(
    expand(({ done }) => (done ? EMPTY : timer(0).pipe(map(() => slices.next())))),
    map(({ value }) => value),
  );
}

function deal({ id, game }: KeptGame): Action {
  return game.puzzle === 'safari'
    ? SafariGameActions.dealt({ id, setup: game.setup })
    : FlatworldGameActions.dealt({ id, setup: game.setup });
}

function* resume({ id, game }: KeptGame): Generator<number, Result<Action>> {
  if (game.puzzle === 'safari') {
    const replayed = yield* replayInSlices(game, startSafari, playSafari);
    if (!replayed.ok) return replayed;
    return ok(SafariGameActions.resumed({ id, setup: game.setup, history: replayed.value }));
  }
  const replayed = yield* replayInSlices(game, startFlatworld, playFlatworld);
  if (!replayed.ok) return replayed;
  return ok(FlatworldGameActions.resumed({ id, setup: game.setup, history: replayed.value }));
}
