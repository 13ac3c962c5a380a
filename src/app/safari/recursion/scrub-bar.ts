import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatSliderModule } from '@angular/material/slider';
import { Store } from '@ngrx/store';
import { Playback } from '../../puzzle-page/playback/playback';
import { RecursionActions } from '../state/safari.actions';

/** A slider over the steps of the recursion. */
@Component({
  selector: 'app-scrub-bar',
  imports: [MatSliderModule],
  template: `
    <mat-slider [max]="playback().last || 1">
      <input
        #thumb
        matSliderThumb
        aria-label="Step"
        [value]="playback().step"
        (input)="scrub(thumb.valueAsNumber)"
      />
    </mat-slider>
  `,
  styles: `
    :host {
      display: flex;
    }

    mat-slider {
      --mat-slider-inactive-track-color: var(--mat-sys-on-surface);
      flex: 1;
      min-width: 0;
      margin: 0 16px 0 12px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScrubBar {
  private readonly store = inject(Store);

  readonly playback = input.required<Playback>();

  protected scrub(step: number): void {
    this.store.dispatch(RecursionActions.stepChosen({ step }));
  }
}
