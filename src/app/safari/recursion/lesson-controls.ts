import { ChangeDetectionStrategy, Component, DOCUMENT, effect, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatButtonToggle } from '@angular/material/button-toggle';
import { MatSliderModule } from '@angular/material/slider';
import { Stride, strideFrom } from '@engine/safari/trace/trace';
import { Store } from '@ngrx/store';
import { PlaybackControls } from '../../puzzle-page/playback/playback-controls';
import { IconButton } from '../../ui/icons/icon-button';
import { registerShortcuts } from '../../ui/shortcuts/shortcuts';
import { RecursionActions } from '../state/safari.actions';
import { selectPlayback, selectPresenting } from '../state/safari.selectors';
import { Tracer } from './tracer';

const STRIDES = [
  { keys: [']', 'Shift+PageDown'], label: 'Next call', stride: 'call', by: 1 },
  { keys: ['[', 'Shift+PageUp'], label: 'Previous call', stride: 'call', by: -1 },
  { keys: ['J'], label: 'Step out', stride: 'out', by: 1 },
  { keys: ['H'], label: 'Back to the caller', stride: 'out', by: -1 },
] as const;

/** Steps through the recursion as a debugger does, and takes the lesson to the full screen. */
@Component({
  selector: 'app-lesson-controls',
  imports: [IconButton, MatButton, MatButtonToggle, MatSliderModule, PlaybackControls],
  templateUrl: './lesson-controls.html',
  styles: `
    :host {
      --mat-button-outlined-horizontal-padding: 8px;
      --mat-button-tonal-horizontal-padding: 8px;
      --mat-slider-inactive-track-color: var(--mat-sys-on-surface);
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 4px 12px;
      white-space: nowrap;
    }

    app-playback-controls {
      flex: 1 1 300px;
      min-width: 0;
    }

    mat-slider {
      flex: 1;
      min-width: 0;
      height: 40px;
      margin: 0 20px 0 12px;
    }

    div {
      gap: min(6px, 0.6cqw);
    }
  `,
  host: { '(document:fullscreenchange)': 'document.fullscreenElement || present(false)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonControls {
  private readonly store = inject(Store);
  private readonly tracer = inject(Tracer);

  protected readonly document = inject(DOCUMENT);
  protected readonly playback = this.store.selectSignal(selectPlayback);
  protected readonly presenting = this.store.selectSignal(selectPresenting);

  constructor() {
    registerShortcuts([
      ...STRIDES.map(({ keys, label, stride, by }) => ({
        keys,
        label,
        repeats: true,
        run: () => this.stride(stride, by),
      })),
      { keys: ['V'], label: 'Present', run: () => this.present(!this.presenting()) },
    ]);
    // Where a browser has no full screen, or refuses it, the lesson still fills the window.
    effect((onCleanup) => {
      if (!this.presenting() || !this.document.fullscreenEnabled) return;
      this.document.documentElement.requestFullscreen().catch(() => undefined);
      onCleanup(() => this.document.fullscreenElement && void this.document.exitFullscreen());
    });
  }

  protected togglePlay(): void {
    this.store.dispatch(RecursionActions.playToggled());
  }

  protected goTo(step: number): void {
    this.store.dispatch(RecursionActions.stepChosen({ step }));
  }

  protected stride(stride: Stride, by: 1 | -1): void {
    const trace = this.tracer.trace();
    if (trace) this.goTo(strideFrom(trace, this.playback().step, stride, by));
  }

  protected present(presenting: boolean): void {
    this.store.dispatch(RecursionActions.presentingSwitched({ presenting }));
  }
}
