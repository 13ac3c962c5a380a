import { afterNextRender, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Cell } from '@engine/grid';
import { Actions, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { SafariGameActions } from '../../games/games.actions';
import { GridView } from '../../grid/grid-view';
import { SafariPageActions as Page, SafariControlActions } from '../state/safari.actions';
import { selectHistory } from '../state/safari.selectors';

/** Takes a board's view to where something has happened. */
export function followTheGame(grid: () => GridView): void {
  const actions$ = inject(Actions).pipe(takeUntilDestroyed());
  const history = inject(Store).selectSignal(selectHistory);

  function show(cell: Cell | null): void {
    if (cell) grid().show(cell);
  }

  function showChosen(): void {
    show(history().present.chosen);
  }

  /** Shows the edit that has been undone or redone. After any other move, the chosen cell. */
  function showMove(isUndone: boolean): void {
    const { entries, cursor } = history();
    const move = entries[isUndone ? cursor : cursor - 1]?.move;
    if (!move || move.type === 'choose') showChosen();
    else show(move.type === 'paint' ? move.cell : move.cells[0]);
  }

  afterNextRender(showChosen);
  actions$.pipe(ofType(SafariGameActions.dealt, SafariGameActions.resumed)).subscribe(() => {
    grid().camera.set(null);
    showChosen();
  });
  actions$
    .pipe(ofType(Page.cellChosen, Page.randomCellRequested, SafariControlActions.bestStartChosen))
    .subscribe(showChosen);
  actions$.pipe(ofType(Page.historyStepped)).subscribe(({ by }) => showMove(by < 0));
  actions$.pipe(ofType(Page.historyJumped)).subscribe(() => showMove(false));
}
