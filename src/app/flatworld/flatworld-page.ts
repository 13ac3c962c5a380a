import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { printWorld } from '@engine/flatworld/text/printout';
import { Square } from '@engine/flatworld/world';
import { Store } from '@ngrx/store';
import { PictureSymbols } from '../grid/picture-symbols';
import { Exporters } from '../puzzle-page/game-menu';
import { Moment } from '../puzzle-page/history/timeline';
import { PuzzleLayout } from '../puzzle-page/puzzle-layout';
import { StatusLine } from '../puzzle-page/status-line';
import { Dialogs } from '../ui/dialogs/dialogs';
import { FlatworldBoard } from './board/flatworld-board';
import { ROUNDY_PICTURES } from './board/roundy-pictures';
import { worldPicture } from './board/world-picture';
import { FlatworldControls } from './flatworld-controls';
import { FlatworldPageActions } from './state/flatworld.actions';
import * as selectors from './state/flatworld.selectors';

/** Flatworld's page. It turns clicks on the board into actions, and the state into inputs. */
@Component({
  selector: 'app-flatworld-page',
  imports: [FlatworldBoard, FlatworldControls, PictureSymbols, PuzzleLayout, StatusLine],
  templateUrl: './flatworld-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FlatworldPage {
  private readonly store = inject(Store);
  private readonly dialogs = inject(Dialogs);
  private readonly present = this.store.selectSignal(selectors.selectPresent);

  protected readonly pictures = ROUNDY_PICTURES;
  protected readonly kept = this.store.selectSignal(selectors.selectKeptGame);
  protected readonly shown = this.store.selectSignal(selectors.selectShown);
  protected readonly leg = this.store.selectSignal(selectors.selectLeg);
  protected readonly playback = this.store.selectSignal(selectors.selectPlayback);
  protected readonly controls = this.store.selectSignal(selectors.selectControls);
  protected readonly score = this.store.selectSignal(selectors.selectScore);
  protected readonly searchProgress = this.store.selectSignal(selectors.selectSearchProgress);
  protected readonly status = this.store.selectSignal(selectors.selectStatus);
  protected readonly timeline = this.store.selectSignal(selectors.selectTimeline);
  protected readonly moment = this.store.selectSignal(selectors.selectMoment);

  /** An export never holds half a roll. */
  protected readonly exporters: Exporters = {
    txt: () => `${printWorld(this.present())}\n`,
    svg: () => worldPicture(this.present()),
  };

  protected clickSquare(square: Square): void {
    if (this.controls().tool === 'edit')
      this.store.dispatch(FlatworldPageActions.squareEdited({ square }));
    else if (this.shown().world.awaitingPlacement)
      this.store.dispatch(FlatworldPageActions.roundyPlaced({ square }));
    else this.store.dispatch(FlatworldPageActions.squarePicked({ square }));
  }

  protected stepHistory(by: number): void {
    this.store.dispatch(FlatworldPageActions.historyStepped({ by }));
  }

  protected jump(moment: Moment): void {
    this.store.dispatch(FlatworldPageActions.historyJumped(moment));
  }

  protected showRules(): void {
    void this.dialogs.open(import('./rules-dialog'));
  }
}
