import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { savedGamesFeature } from '../games/saving/saved-games.reducer';

/** Covers the page while a long game is being replayed. */
@Component({
  selector: 'app-opening-progress',
  template: `
    @if (progress(); as fraction) {
      <label>Opening the game… <progress [value]="fraction"></progress></label>
    }
  `,
  styles: `
    label {
      position: fixed;
      z-index: 5;
      inset: 48px 0 0;
      display: grid;
      place-content: center;
      gap: 8px;
      background: var(--mat-sys-surface);
    }

    progress {
      width: 200px;
      margin: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpeningProgress {
  protected readonly progress = inject(Store).selectSignal(savedGamesFeature.selectReplayProgress);
}
