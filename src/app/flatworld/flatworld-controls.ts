import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Square } from '@engine/flatworld/world';
import { Store } from '@ngrx/store';
import { PlaybackControls } from '../puzzle-page/playback/playback-controls';
import { PreferenceActions } from '../ui/preferences/preferences.actions';
import { preferencesFeature } from '../ui/preferences/preferences.reducer';
import { registerShortcuts } from '../ui/shortcuts/shortcuts';
import { FlatworldPageActions, RollPlaybackActions } from './state/flatworld.actions';
import * as selectors from './state/flatworld.selectors';
import { Tool } from './state/flatworld.state';

/** The buttons under the board. The first row depends on the stage of the game. */
@Component({
  selector: 'app-flatworld-controls',
  imports: [MatButton, PlaybackControls],
  templateUrl: './flatworld-controls.html',
  styles: `
    :host {
      padding: 4px 0;
    }

    /* As wide for either label, so that the row stays still. */
    .solve {
      min-width: 72px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FlatworldControls {
  private readonly store = inject(Store);

  /** Gives the square under the keyboard cursor. */
  readonly cursor = input.required<() => Square>();
  readonly anotherRequested = output();

  protected readonly stage = this.store.selectSignal(selectors.selectStage);
  protected readonly controls = this.store.selectSignal(selectors.selectControls);
  protected readonly solving = this.store.selectSignal(selectors.selectIsSolving);
  protected readonly waitsAtHits = this.store.selectSignal(preferencesFeature.selectWaitsAtHits);
  protected readonly playback = this.store.selectSignal(selectors.selectPlayback);

  constructor() {
    registerShortcuts([
      {
        keys: ['A'],
        label: 'Aim the Roundy under the cursor; again for its next target',
        run: () => this.aimAtNext(this.cursor()()),
      },
      { keys: ['R'], label: 'Roll as aimed or hinted', run: () => this.rollAsAimed() },
      {
        keys: ['Escape'],
        label: 'Stop aiming, editing or solving',
        run: () => this.toggle('play'),
      },
      { keys: ['H'], label: 'Hint', run: () => this.hint() },
      { keys: ['S'], label: 'Solve', run: () => this.solve() },
      {
        keys: ['M'],
        label: 'While placing, mark the safe squares',
        run: () => this.toggleSafeSquares(),
      },
      { keys: ['E'], label: 'Edit the world', run: () => this.toggle('edit') },
      { keys: ['W'], label: 'Wait at each hit', run: () => this.toggleWaiting() },
    ]);
  }

  protected aimAtNext(square: Square): void {
    this.store.dispatch(FlatworldPageActions.nextTargetRequested({ square }));
  }

  protected rollAsAimed(): void {
    const square = this.controls().aim?.square;
    if (square) this.store.dispatch(FlatworldPageActions.squarePicked({ square }));
  }

  protected toggle(tool: Tool): void {
    this.store.dispatch(FlatworldPageActions.toolToggled({ tool }));
  }

  protected hint(): void {
    this.store.dispatch(FlatworldPageActions.hintRequested());
  }

  protected solve(): void {
    this.store.dispatch(FlatworldPageActions.solveRequested());
  }

  protected toggleSafeSquares(): void {
    this.store.dispatch(FlatworldPageActions.safeSquaresToggled());
  }

  protected toggleWaiting(): void {
    this.store.dispatch(PreferenceActions.waitingToggled());
  }

  protected togglePlay(): void {
    this.store.dispatch(RollPlaybackActions.playToggled());
  }

  protected step(by: number): void {
    this.store.dispatch(RollPlaybackActions.stepped({ by }));
  }

  protected skip(): void {
    this.store.dispatch(RollPlaybackActions.skipped());
  }
}
