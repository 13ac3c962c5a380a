import {
  FlatworldHistory,
  FlatworldMove,
  FlatworldSetup,
  playFlatworld,
  startFlatworld,
} from '@engine/flatworld/game';
import {
  Roll,
  hitCountOf,
  hitsOf,
  nthHit,
  worldAfterFall,
  worldAfterHits,
} from '@engine/flatworld/roll';
import { findUnhappy } from '@engine/flatworld/threats';
import { Square, World, roundyAt, sameSquare } from '@engine/flatworld/world';
import { Direction } from '@engine/grid';
import { jumpTo, positionAt, record, recordAll, startHistory } from '@engine/history';
import { refuse } from '@engine/result';
import { createFeature, createReducer, on } from '@ngrx/store';
import { AddressActions, FlatworldGameActions } from '../../games/games.actions';
import { RecentGamesActions, StorageActions } from '../../games/saving/saved-games.actions';
import { movePassed } from '../../puzzle-page/history/timeline';
import { Playback, advance, isDue, pauseAt, play, stop } from '../../puzzle-page/playback/playback';
import { aimNear, changeAim, hintOf } from './aiming';
import {
  FlatworldPageActions as Page,
  RollPlaybackActions,
  SolverActions,
} from './flatworld.actions';
import {
  Game,
  FlatworldState as State,
  initialState,
  isRolling,
  isSolving,
  latestRoll,
  outlookOf,
  refuseHelp,
  refuseIfBusy,
  setControls,
  setHistory,
  setSolver,
  showRefusal,
  stepCountOf,
} from './flatworld.state';
import { nextMoves, wantsSolve } from './solver.state';

// Roundies stand on a grid, and those that share a line are unhappy. The user rolls one at another.
// `game.history` takes each roll whole and at once; `shown` follows it, one collision for each tick.
// The solver knows the best line of play, which a Hint points to and a Solve plays out.

// The puzzle's four transitions.

/** 1. Random placement: the seed deals the Roundies, and the world then waits for the user's. */
function placeAtRandom(state: State, id: string, setup: FlatworldSetup): State {
  const world = startFlatworld(setup);
  return openGame(state, { id, setup, history: startHistory(world) });
}

/** 2. The user's placement: one more Roundy, on a free square. Only now can anybody be unhappy. */
function placeUsersRoundy(state: State, square: Square): State {
  return makeMove(state, { type: 'place', square }, (placed) =>
    detectUnhappy(placed, placed.game.history.present),
  );
}

/** 3. Unhappy detection: shows a world, and marks everyone in it who shares a line with another. */
function detectUnhappy(state: State, world: World): State {
  return { ...state, shown: { world, unhappy: findUnhappy(world) } };
}

/** 4. The collision step: the rolling Roundy hits the next one or, with nobody ahead, falls off. */
function stepCollision(state: State, roll: Roll, waitsAtHits: boolean): State {
  const { shown, playback } = state;
  if (playback.step < hitCountOf(roll)) {
    const world = worldAfterHits(shown.world, [nthHit(roll, playback.step + 1)]);
    return { ...state, shown: { ...shown, world }, playback: advance(playback, !waitsAtHits) };
  }
  // Only a Solve plays on after the fall.
  const fallen = { ...showRefusal(state, null), playback: advance(playback, isSolving(state)) };
  return detectUnhappy(fallen, worldAfterFall(shown.world, roll));
}

export const flatworldFeature = createFeature({
  name: 'flatworld',
  reducer: createReducer(
    initialState,

    // The game
    on(FlatworldGameActions.dealt, (state, { id, setup }): State =>
      placeAtRandom(state, id, setup),
    ),
    on(Page.roundyPlaced, (state, { square }): State => placeUsersRoundy(state, square)),
    on(Page.squarePicked, (state, { square }): State => refuseIfBusy(state) ?? pick(state, square)),
    on(
      Page.rollReleased,
      (state, { square, direction }): State =>
        refuseIfBusy(state) ?? startRoll(state, square, direction),
    ),
    on(RollPlaybackActions.ticked, (state, tick): State => {
      const roll = latestRoll(state.game);
      return roll && isDue(state.playback, tick)
        ? stepCollision(state, roll, tick.waitsAtHits)
        : state;
    }),

    // The playback's buttons
    on(RollPlaybackActions.playToggled, (state): State => pauseOrResume(state)),
    on(RollPlaybackActions.stepped, (state, { by }): State => stepBy(state, by)),
    on(RollPlaybackActions.skipped, (state): State =>
      wantsSolve(state.solver)
        ? playBestLine(setSolver(state, { task: 'finish' }))
        : showStep(state, pauseAt(state.playback, state.playback.last)),
    ),

    // The other controls
    on(Page.aimRequested, (state, { near }): State => refuseHelp(state) ?? aimNear(state, near)),
    on(Page.cancelled, (state): State =>
      setControls(endTask(state), { editing: false, aim: null }),
    ),
    on(Page.editingSwitched, (state, { editing }): State =>
      setControls(showPosition(state, state.game.history), {
        editing: editing && !state.shown.world.isChallenge,
      }),
    ),
    on(Page.squaresEdited, (state, { squares }): State => edit(state, squares)),
    on(Page.safeSquaresToggled, (state): State =>
      setControls(state, { marksSafeSquares: !state.controls.marksSafeSquares }),
    ),

    // The history
    on(Page.historyStepped, (state, { by }): State => {
      const { history } = state.game;
      const stepped = jumpTo(history, history.cursor + by, playFlatworld);
      return stepped === history ? state : jump(state, stepped);
    }),
    on(Page.historyJumped, (state, { entry, detail: step }): State => {
      const next = jump(state, jumpTo(state.game.history, entry, playFlatworld));
      const last = stepCountOf(latestRoll(next.game));
      return step > 0 ? showStep(next, pauseAt(next.playback, step, last)) : next;
    }),

    // The solver
    on(Page.hintRequested, (state): State => requestTask(state, 'hint')),
    on(Page.solveRequested, (state): State => requestTask(state, 'solve')),
    on(SolverActions.progressed, (state, { fraction }): State =>
      setSolver(state, { progress: fraction }),
    ),
    on(SolverActions.solutionFound, (state, { at, solution }): State => {
      const solutions = { ...state.solver.solutions, [at]: solution };
      const next = setSolver(state, { solutions, progress: 0 });
      return at === state.game.history.cursor ? doTask(next) : next;
    }),
    on(SolverActions.losingMoveFound, (state, { move }): State =>
      setSolver(state, { review: { losingMove: move } }),
    ),
    on(SolverActions.nextRollDue, (state): State => playBestLine(state)),
    on(SolverActions.failed, (state, { message }): State =>
      showRefusal(setSolver(endTask(state), { failed: true, progress: 0 }), refuse(message)),
    ),

    // The rest of the app
    on(FlatworldGameActions.resumed, (state, { id, setup, history }): State =>
      openGame(state, { id, setup, history }),
    ),
    on(AddressActions.changed, (state, { puzzle }): State =>
      puzzle === 'flatworld' ? state : showPosition(state, state.game.history),
    ),
    on(StorageActions.forked, (state, { from, to }): State =>
      state.game.id === from ? { ...state, game: { ...state.game, id: to } } : state,
    ),
    on(RecentGamesActions.deleted, (state, { stored }): State =>
      state.game.id === stored.id ? openGame(state, initialState.game) : state,
    ),
  ),
});

/** Starts afresh with another game. */
function openGame({ playback }: State, game: Game): State {
  return detectUnhappy({ ...initialState, game, playback: stop(playback) }, game.history.present);
}

/** Goes to another place in the history, and shows it. */
function showPosition(state: State, history: FlatworldHistory): State {
  return detectUnhappy(setHistory(state, history), history.present);
}

/** Undo, redo or a click in the history: shows the position, and where it differs. */
function jump(state: State, history: FlatworldHistory): State {
  const move = movePassed(state.game.history, history);
  const square = move && ('square' in move ? move.square : move.squares[0]);
  // A new object each time, so that the board looks again even at the same square.
  return setControls(showPosition(state, history), { spotlight: square ? { ...square } : null });
}

/** A click during play rolls the Roundy on the square, unless another one is aimed. */
function pick(state: State, square: Square): State {
  const { aim } = state.controls;
  if (aim && !sameSquare(aim.square, square)) return changeAim(state, aim.square, square);
  return startRoll(state, square, aim?.direction ?? undefined);
}

/** Records a move and leaves it to `show` to put it on the screen, or else says why it is refused. */
function makeMove(state: State, move: FlatworldMove, show: (moved: State) => State): State {
  const result = record(state.game.history, move, playFlatworld);
  return result.ok ? show(setHistory(state, result.value)) : showRefusal(state, result);
}

/** Records a roll whole, and starts its playback. The screen catches up with each tick. */
function startRoll(state: State, square: Square, direction?: Direction): State {
  return makeMove(state, { type: 'roll', square, ...(direction && { direction }) }, playLatestRoll);
}

/** Starts the playback of the roll that has just been recorded. */
function playLatestRoll(state: State): State {
  return { ...state, playback: play(state.playback, stepCountOf(latestRoll(state.game))) };
}

/** A click or a drag in Edit adds Roundies if it began on a free square, and else removes them. */
function edit(state: State, squares: readonly Square[]): State {
  const [square] = squares;
  const adding = !roundyAt(state.shown.world, square);
  const click = { type: adding ? 'add' : 'remove', square } as const;
  const move: FlatworldMove = squares.length > 1 ? { type: 'stroke', squares, adding } : click;
  return makeMove(state, move, (edited) => detectUnhappy(edited, edited.game.history.present));
}

/** Shows any step of the latest roll. Unlike a tick, a jump must rebuild it from the history. */
function showStep(state: State, playback: Playback): State {
  const { history } = state.game;
  const roll = latestRoll(state.game);
  const next = setControls({ ...state, playback }, { aim: null });
  if (!roll || !isRolling(playback)) return detectUnhappy(next, history.present);
  const before = positionAt(history, history.cursor - 1, playFlatworld);
  const world = worldAfterHits(before, hitsOf(roll).slice(0, playback.step));
  return { ...next, shown: { world, unhappy: findUnhappy(before) } };
}

/** Pauses or resumes a roll or a Solve. Once a roll is over, it replays it. */
function pauseOrResume(state: State): State {
  const { playback } = state;
  return isRolling(playback) || isSolving(state)
    ? { ...showRefusal(state, null), playback: { ...playback, playing: !playback.playing } }
    : showStep(state, play(playback, playback.last));
}

/** Steps through a roll by hand. After the fall, a Solve steps on to its next roll. */
function stepBy(state: State, by: number): State {
  const { playback } = state;
  if (by < 0 || isRolling(playback) || !isSolving(state)) {
    return showStep(state, pauseAt(playback, playback.step + by));
  }
  const next = playBestLine(state);
  return { ...next, playback: { ...next.playback, playing: false } };
}

/** Asks for a Hint or a Solve. */
function requestTask(state: State, task: 'hint' | 'solve'): State {
  const asked = setSolver(state, { task, consulted: true, failed: false });
  return refuseHelp(state) ?? doTask(setControls(asked, { editing: false, aim: null }));
}

/** Ends a Hint or a Solve. The rolls that have been made stay. */
function endTask(state: State): State {
  return state.solver.task ? showPosition(state, state.game.history) : state;
}

/** Gives the Hint or starts the Solve that was asked for, if the best line is known by now. */
function doTask(state: State): State {
  const { task } = state.solver;
  const { best } = outlookOf(state);
  if (!best || !task) return state;
  // While the search ran, the user may have stepped back into the last roll.
  const rested = showPosition(state, state.game.history);
  return task === 'hint'
    ? setControls(rested, { aim: hintOf(best) })
    : playBestLine(setSolver(rested, { task }));
}

/** A skipped Solve makes this many rolls at a time, so thousands never freeze the page. */
const ROLLS_PER_SLICE = 500;

/** Plays the best line's next move on the screen or, after a skip, hundreds of them unseen. */
function playBestLine(state: State): State {
  const { task } = state.solver;
  const { best } = outlookOf(state);
  if (!best) return state;
  const moves = nextMoves(best, task === 'finish' ? ROLLS_PER_SLICE : 1);
  const result = recordAll(state.game.history, moves, playFlatworld);
  if (!result.ok) return showRefusal(endTask(state), result);
  const moved = setHistory(state, result.value);
  const playing = !!outlookOf(moved).best?.rolls.length;
  const next = setSolver(moved, { task: playing ? task : null });
  if (task === 'solve' && latestRoll(next.game)) return playLatestRoll(next);
  return detectUnhappy({ ...next, playback: { ...next.playback, playing } }, result.value.present);
}
