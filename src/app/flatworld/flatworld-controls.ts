import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Square } from '@engine/flatworld/world';
import { Store } from '@ngrx/store';
import { PlaybackControls } from '../puzzle-page/playback/playback-controls';
import { IconButton } from '../ui/icons/icon-button';
import { registerShortcuts } from '../ui/shortcuts/shortcuts';
import { FlatworldPageActions, RollPlaybackActions } from './state/flatworld.actions';
import * as selectors from './state/flatworld.selectors';
import { isAtPeace } from './state/flatworld.state';

/** The buttons that make a move, and those of the playback. */
@Component({
  selector: 'app-flatworld-controls',
  imports: [IconButton, MatButton, PlaybackControls],
  templateUrl: './flatworld-controls.html',
  styles: `
    :host {
      display: grid;
      gap: clamp(2px, 2cqw - 8px, 8px);
    }

    /* On a phone the result needs this room. */
    @container (max-width: 599px) {
      .over {
        display: none;
      }
    }

    .moves button {
      flex: 1;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FlatworldControls {
  private readonly store = inject(Store);
  private readonly shown = this.store.selectSignal(selectors.selectShown);

  /** Gives the square under the board's cursor. */
  readonly getCursor = input.required<() => Square>();

  protected readonly controls = this.store.selectSignal(selectors.selectControls);
  protected readonly solveRequested = this.store.selectSignal(selectors.selectIsSolveRequested);
  protected readonly playback = this.store.selectSignal(selectors.selectPlayback);
  protected readonly isPlacing = computed(() => this.shown().world.awaitingPlacement);
  protected readonly isOver = computed(() => isAtPeace(this.shown()));
  protected readonly canMove = computed(() => !this.solveRequested() && !this.isOver());

  constructor() {
    registerShortcuts([
      { keys: ['A'], label: 'Aim from the cursor; again to turn', run: () => this.aim() },
      { keys: ['R'], label: 'Roll as aimed or hinted', run: () => this.roll() },
      { keys: ['Escape'], label: 'Stop aiming, editing or solving', run: () => this.cancel() },
      { keys: ['H'], label: 'Hint', run: () => this.hint() },
      { keys: ['S'], label: 'Solve', run: () => this.solve() },
    ]);
  }

  protected aim(): void {
    const getCursor = this.getCursor();
    this.store.dispatch(FlatworldPageActions.aimRequested({ near: getCursor() }));
  }

  protected roll(): void {
    const { square, direction } = this.controls().aim ?? {};
    if (!square || !direction) return;
    this.store.dispatch(FlatworldPageActions.rollReleased({ square, direction }));
  }

  protected cancel(): void {
    this.store.dispatch(FlatworldPageActions.cancelled());
  }

  protected hint(): void {
    this.store.dispatch(FlatworldPageActions.hintRequested());
  }

  protected solve(): void {
    this.store.dispatch(FlatworldPageActions.solveRequested());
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
