import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatProgressBar } from '@angular/material/progress-bar';
import { Store } from '@ngrx/store';
import { savedGamesFeature } from '../games/saving/saved-games.reducer';

/** Covers the page while a long game is being replayed. */
@Component({
  selector: 'app-opening-progress',
  imports: [MatProgressBar],
  template: `
    @if (progress(); as fraction) {
      <div>
        Opening the game…
        @defer (on immediate) {
          <mat-progress-bar aria-label="Opening the game" [value]="100 * fraction" />
        }
      </div>
    }
  `,
  styles: `
    div {
      position: fixed;
      z-index: 5;
      inset: 48px 0 0;
      display: grid;
      place-content: center;
      gap: 8px;
      background: var(--mat-sys-surface);
    }

    mat-progress-bar {
      width: 200px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpeningProgress {
  protected readonly progress = inject(Store).selectSignal(savedGamesFeature.selectReplayProgress);
}
