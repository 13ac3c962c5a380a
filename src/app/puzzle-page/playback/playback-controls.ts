import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Store } from '@ngrx/store';
import { IconButton } from '../../ui/icons/icon-button';
import { registerShortcuts } from '../../ui/shortcuts/shortcuts';
import { PlaybackControlActions } from './playback.actions';
import { Playback, nextSpeed } from './playback.reducer';

@Component({
  selector: 'app-playback-controls',
  imports: [IconButton, MatButton],
  templateUrl: './playback-controls.html',
  styles: `
    :host {
      gap: 2px;
    }

    .speed {
      min-width: 48px;
      padding: 0;
    }
  `,
  host: { class: 'button-row', role: 'group', 'aria-label': 'Playback' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaybackControls {
  private readonly store = inject(Store);

  readonly playback = input.required<Playback>();

  constructor() {
    registerShortcuts([
      { keys: ['P'], label: 'Pause or resume', run: () => this.togglePlay() },
      { keys: [','], label: 'Step back', repeats: true, run: () => this.step(-1) },
      { keys: ['.'], label: 'Step forward', repeats: true, run: () => this.step(1) },
      { keys: ['K'], label: 'Skip to the end', run: () => this.skip() },
      { keys: ['F'], label: 'Change the speed', run: () => this.changeSpeed() },
    ]);
  }

  protected togglePlay(): void {
    this.store.dispatch(PlaybackControlActions.playToggled());
  }

  protected step(by: number): void {
    this.store.dispatch(PlaybackControlActions.stepped({ by }));
  }

  protected skip(): void {
    this.store.dispatch(PlaybackControlActions.skipped());
  }

  protected changeSpeed(): void {
    const speed = nextSpeed(this.playback().speed);
    this.store.dispatch(PlaybackControlActions.speedChosen({ speed }));
  }
}
