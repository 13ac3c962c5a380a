import { solve } from '@engine/flatworld/par/par';
import { drawnWorld } from '@engine/testing/arbitraries';
import { Action } from '@ngrx/store';
import { FlatworldGameActions } from '../../games/games.actions';
import { RecursionActions } from '../../safari/state/safari.actions';
import {
  FlatworldPageActions as Page,
  RollPlaybackActions,
  SolverActions,
} from './flatworld.actions';
import { flatworldFeature } from './flatworld.reducer';
import { FlatworldState, initialState, isRolling } from './flatworld.state';

const { reducer } = flatworldFeature;
const after = (state: FlatworldState, ...actions: Action[]) => actions.reduce(reducer, state);
const places = ({ shown }: FlatworldState) =>
  shown.world.roundies.map(({ id, x, z }) => `${id}:${x},${z}`).join(' ');
const tick = (state: FlatworldState, waitsAtHits = false) =>
  after(state, RollPlaybackActions.ticked({ ...state.playback, waitsAtHits }));

function drawn(...rows: string[]) {
  const { size, roundies } = drawnWorld(...rows);
  return after(
    initialState,
    FlatworldGameActions.dealt({ id: 'a', setup: { size, squares: roundies } }),
  );
}

describe('Flatworld’s reducer', () => {
  const setup = { seed: '42', size: { width: 8, height: 8 }, roundies: 7 };
  const dealt = after(initialState, FlatworldGameActions.dealt({ id: 'a', setup }));

  describe('random placement', () => {
    it('deals the seed’s Roundies, numbered in reading order', () => {
      expect(places(dealt)).toBe('1:5,1 2:6,3 3:6,4 4:1,5 5:6,5 6:5,6 7:8,7');
    });

    it('waits for the user, and shows nobody as unhappy yet', () => {
      expect(dealt.shown.world.awaitingPlacement).withContext('awaiting').toBeTrue();
      expect(dealt.shown.unhappy).withContext('the unhappy').toEqual([]);
    });
  });

  describe('the user’s placement', () => {
    const placed = after(dealt, Page.roundyPlaced({ square: { x: 2, z: 2 } }));

    it('adds the next number on the chosen square, as a move', () => {
      expect(placed.shown.world.roundies.at(-1))
        .withContext('the newcomer')
        .toEqual({ id: 8, x: 2, z: 2 });
      expect(placed.game.history.cursor).withContext('moves made').toBe(1);
    });

    it('refuses a square that is taken', () => {
      const state = after(dealt, Page.roundyPlaced({ square: { x: 5, z: 1 } }));
      expect(state.controls.refusal?.message).toContain('taken by Roundy 1');
      expect(state.game).withContext('the game').toBe(dealt.game);
    });

    it('happens only once', () => {
      const state = after(placed, Page.roundyPlaced({ square: { x: 1, z: 1 } }));
      expect(state.controls.refusal?.message).toContain('placed already');
    });
  });

  describe('unhappy detection', () => {
    for (const [line, rows] of Object.entries({
      row: ['O.O.', '....', '....', '.O..'],
      column: ['O...', '....', 'O...', '..O.'],
      'falling diagonal': ['O...', '....', '..O.', '....', '.O..'],
      'rising diagonal': ['..O.', '....', 'O...', '...O'],
    })) {
      it(`marks the two who share a ${line}, and nobody else`, () => {
        expect(drawn(...rows).shown.unhappy).toEqual([1, 2]);
      });
    }

    it('follows the user’s placement', () => {
      const state = after(dealt, Page.roundyPlaced({ square: { x: 2, z: 2 } }));
      expect(state.shown.unhappy).toEqual([1, 2, 3, 4, 5, 6, 7]);
    });
  });

  describe('the collision step', () => {
    const rolling = after(drawn('O.O.O', '.....'), Page.squarePicked({ square: { x: 1, z: 1 } }));

    it('waits for a tick, though the roll is recorded at once', () => {
      expect(places(rolling)).withContext('on the screen').toBe('1:1,1 2:3,1 3:5,1');
      expect(rolling.game.history.present.roundies).withContext('in the history').toHaveSize(2);
    });

    it('stops one roller on the square of the one it hit, for each tick', () => {
      expect(places(tick(rolling)))
        .withContext('the first hit')
        .toBe('1:3,1 2:3,1 3:5,1');
      expect(places(tick(tick(rolling))))
        .withContext('the second hit')
        .toBe('1:3,1 2:5,1 3:5,1');
    });

    it('lets the last one fall, and only then detects the unhappy afresh', () => {
      const beforeFall = tick(tick(rolling));
      const fallen = tick(beforeFall);
      expect(beforeFall.shown.unhappy).withContext('unhappy before the fall').toEqual([1, 2, 3]);
      expect(fallen.shown.unhappy).withContext('unhappy after it').toEqual([1, 2]);
      expect(fallen.shown.world).withContext('the screen').toEqual(fallen.game.history.present);
      expect(fallen.playback.playing).withContext('playing').toBeFalse();
    });

    it('pauses at a hit for a user who prefers that', () => {
      expect(tick(rolling, true).playback).toEqual(
        jasmine.objectContaining({ step: 1, playing: false }),
      );
    });

    it('ignores a tick that it has had already', () => {
      const hit = tick(rolling);
      expect(
        after(hit, RollPlaybackActions.ticked({ ...rolling.playback, waitsAtHits: false })),
      ).toBe(hit);
    });

    it('does not hear Safari’s playback', () => {
      expect(
        after(
          rolling,
          RecursionActions.ticked({ ...rolling.playback, to: 1 }),
          RecursionActions.playToggled(),
        ),
      ).toBe(rolling);
    });
  });

  describe('a Solve', () => {
    const row = drawn('O.O.O', '.....');
    const solution = solve(row.shown.world);
    const solving = after(
      row,
      SolverActions.solutionFound({ at: 0, solution }),
      Page.solveRequested(),
    );
    let fallen = solving;
    while (isRolling(fallen.playback)) fallen = tick(fallen);

    it('rests after a fall until its next roll is due', () => {
      expect(fallen.game.history.cursor).withContext('rolls before').toBe(1);
      const next = after(fallen, SolverActions.nextRollDue());
      expect(next.game.history.cursor).withContext('rolls after').toBe(2);
      expect(next.solver.task).withContext('the task, with no roll left').toBeNull();
    });

    it('can be paused there, and stepped on by hand', () => {
      const paused = after(fallen, RollPlaybackActions.playToggled());
      expect(paused.playback).toEqual({ ...fallen.playback, playing: false });
      const stepped = after(paused, RollPlaybackActions.stepped({ by: 1 }));
      expect(stepped.game.history.cursor).withContext('rolls').toBe(2);
      expect(stepped.playback).toEqual(jasmine.objectContaining({ step: 0, playing: false }));
    });
  });
});
