import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButtonToggle, MatButtonToggleGroup } from '@angular/material/button-toggle';
import { MatProgressBar } from '@angular/material/progress-bar';
import { printWorld } from '@engine/flatworld/text/printout';
import { Square } from '@engine/flatworld/world';
import { Direction } from '@engine/grid';
import { Store } from '@ngrx/store';
import { PictureSymbols } from '../grid/picture-symbols';
import { Exporters } from '../puzzle-page/game-menu';
import { Moment } from '../puzzle-page/history/timeline';
import { PuzzleLayout } from '../puzzle-page/puzzle-layout';
import { StatusLine } from '../puzzle-page/status-line';
import { Dialogs } from '../ui/dialogs/dialogs';
import { PreferenceToggle } from '../ui/preferences/preference-toggle';
import { PreferenceActions } from '../ui/preferences/preferences.actions';
import { registerShortcuts } from '../ui/shortcuts/shortcuts';
import { FlatworldBoard } from './board/flatworld-board';
import { ROUNDY_PICTURES } from './board/roundy-pictures';
import { worldPicture } from './board/world-picture';
import { FlatworldControls } from './flatworld-controls';
import { ResultCard } from './result-card';
import { FlatworldPageActions as Page } from './state/flatworld.actions';
import * as selectors from './state/flatworld.selectors';

/** Flatworld's page. It turns clicks on the board into actions, and the state into inputs. */
@Component({
  selector: 'app-flatworld-page',
  imports: [
    FlatworldBoard,
    FlatworldControls,
    MatButtonToggle,
    MatButtonToggleGroup,
    MatProgressBar,
    PictureSymbols,
    PreferenceToggle,
    PuzzleLayout,
    ResultCard,
    StatusLine,
  ],
  styleUrl: './flatworld-page.scss',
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
  protected readonly setup = this.store.selectSignal(selectors.selectSetup);
  protected readonly ending = this.store.selectSignal(selectors.selectEnding);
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

  constructor() {
    registerShortcuts([
      { keys: ['E'], label: 'Edit', run: () => this.setEditing(!this.controls().editing) },
      {
        keys: ['M'],
        label: 'When placing, mark safe squares',
        run: () => this.toggleSafeSquares(),
      },
      { keys: ['W'], label: 'Wait at each hit', run: () => this.toggleWaiting() },
    ]);
  }

  /** A click edits, places or rolls, by where the game stands. */
  protected clickSquare(square: Square): void {
    if (this.controls().editing) this.edit([square]);
    else if (this.present().awaitingPlacement) this.store.dispatch(Page.roundyPlaced({ square }));
    else this.store.dispatch(Page.squarePicked({ square }));
  }

  protected roll(aim: { square: Square; direction: Direction }): void {
    this.store.dispatch(Page.rollReleased(aim));
  }

  protected edit(squares: Square[]): void {
    this.store.dispatch(Page.squaresEdited({ squares }));
  }

  protected setEditing(editing: boolean): void {
    this.store.dispatch(Page.editingSwitched({ editing }));
  }

  protected toggleSafeSquares(): void {
    this.store.dispatch(Page.safeSquaresToggled());
  }

  private toggleWaiting(): void {
    this.store.dispatch(PreferenceActions.toggled({ name: 'waitsAtHits' }));
  }

  protected stepHistory(by: number): void {
    this.store.dispatch(Page.historyStepped({ by }));
  }

  protected jump(moment: Moment): void {
    this.store.dispatch(Page.historyJumped(moment));
  }

  protected showRules(): void {
    void this.dialogs.open(import('./rules-dialog'));
  }
}
