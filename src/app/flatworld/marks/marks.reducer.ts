import { playBeganAt, playFlatworld } from '@engine/flatworld/game';
import { among, apartFrom } from '@engine/flatworld/marks';
import { Square, sameSquare } from '@engine/flatworld/world';
import { positionAt } from '@engine/history';
import { createFeature, createReducer, createSelector, on } from '@ngrx/store';
import { FlatworldGameActions } from '../../games/games.actions';
import { SolverActions } from '../solver/solver.actions';
import { BoardActions, FlatworldPageActions } from '../state/flatworld.actions';
import { selectHistory } from '../state/flatworld.selectors';

/** The squares that are marked to keep, oldest first. Marks are no moves, so Undo leaves them alone. */
interface State {
  readonly squares: readonly Square[];
}

const initialState: State = { squares: [] };

export const marksFeature = createFeature({
  name: 'marks',
  reducer: createReducer(
    initialState,
    on(BoardActions.roundyMarked, ({ squares }, { square }): State => {
      const isMarked = squares.some((marked) => sameSquare(marked, square));
      return { squares: isMarked ? apartFrom(squares, [square]) : [...squares, square] };
    }),
    on(SolverActions.hintFound, (_, { marks }): State => ({ squares: marks })),
    on(BoardActions.squaresEdited, (state, { squares }): State => ({
      squares: apartFrom(state.squares, squares),
    })),
    on(
      FlatworldGameActions.dealt,
      FlatworldGameActions.resumed,
      FlatworldPageActions.clearPressed,
      (): State => initialState,
    ),
  ),
});

/** The marks that count: those on whose squares a Roundy stood when play began. Undo can take one away. */
export const selectMarks = createSelector(
  marksFeature.selectSquares,
  selectHistory,
  (squares, history) =>
    squares.length === 0
      ? squares
      : among(squares, positionAt(history, playBeganAt(history), playFlatworld).roundies),
);
