import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Cell } from '@engine/grid';
import { Store } from '@ngrx/store';
import { PictureSymbols } from '../grid/picture-symbols';
import { Exporters } from '../puzzle-page/game-menu';
import { Moment } from '../puzzle-page/history/timeline';
import { PuzzleLayout } from '../puzzle-page/puzzle-layout';
import { StatusLine } from '../puzzle-page/status-line';
import { Dialogs } from '../ui/dialogs/dialogs';
import { ANIMAL_PICTURES } from './board/animal-pictures';
import { boardPicture } from './board/board-picture';
import { SafariBoards } from './board/safari-boards';
import { SafariControls } from './controls/safari-controls';
import { recursionFrame } from './recursion/recursion-frame';
import { Tracer } from './recursion/tracer';
import { SafariPageActions } from './state/safari.actions';
import * as selectors from './state/safari.selectors';

/** Safari's page. It turns clicks on the board into actions, and the state into inputs. */
@Component({
  selector: 'app-safari-page',
  imports: [PictureSymbols, PuzzleLayout, SafariBoards, SafariControls, StatusLine],
  templateUrl: './safari-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SafariPage {
  private readonly store = inject(Store);
  private readonly dialogs = inject(Dialogs);
  private readonly tracer = inject(Tracer);
  private readonly mode = this.store.selectSignal(selectors.selectMode);
  private readonly step = this.store.selectSignal(selectors.selectStep);

  protected readonly pictures = ANIMAL_PICTURES;
  protected readonly kept = this.store.selectSignal(selectors.selectKeptGame);
  protected readonly board = this.store.selectSignal(selectors.selectBoard);
  protected readonly chosen = this.store.selectSignal(selectors.selectChosen);
  protected readonly conquest = this.store.selectSignal(selectors.selectConquest);
  protected readonly map = this.store.selectSignal(selectors.selectMap);
  protected readonly watched = this.store.selectSignal(selectors.selectWatchedChoice);
  protected readonly status = this.store.selectSignal(selectors.selectStatus);
  protected readonly refusal = this.store.selectSignal(selectors.selectRefusal);
  protected readonly timeline = this.store.selectSignal(selectors.selectTimeline);
  protected readonly moment = this.store.selectSignal(selectors.selectMoment);

  protected readonly frame = computed(() => {
    const trace = this.tracer.trace();
    return trace && recursionFrame(trace, this.step());
  });

  protected readonly exporters: Exporters = {
    txt: this.store.selectSignal(selectors.selectPrintout),
    svg: () => boardPicture(this.board(), this.chosen(), this.conquest()),
  };

  protected clickCell(cell: Cell): void {
    if (this.mode() === 'edit') this.store.dispatch(SafariPageActions.cellPainted({ cell }));
    else this.store.dispatch(SafariPageActions.cellChosen({ cell }));
  }

  protected stepHistory(by: number): void {
    this.store.dispatch(SafariPageActions.historyStepped({ by }));
  }

  protected jump({ entry }: Moment): void {
    this.store.dispatch(SafariPageActions.historyJumped({ entry }));
  }

  protected showRules(): void {
    void this.dialogs.open(import('./dialogs/rules-dialog'));
  }
}
