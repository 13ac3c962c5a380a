import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { LINE_WIDTH, Pictures } from './picture';

/** Defines pictures once, for any `<use>` on the page. */
@Component({
  selector: 'app-picture-symbols',
  template: `
    <svg>
      @for (picture of entries(); track picture[0]) {
        <symbol
          viewBox="0 0 100 100"
          stroke-linecap="round"
          stroke-linejoin="round"
          [attr.id]="picture[0]"
          [attr.stroke-width]="lineWidth"
        >
          @for (shape of picture[1]; track $index) {
            <path
              [attr.d]="shape.d"
              [attr.fill]="shape.fill ?? 'none'"
              [attr.stroke]="shape.stroke"
            />
          }
        </symbol>
      }
    </svg>
  `,
  host: { class: 'visually-hidden', 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PictureSymbols {
  readonly pictures = input.required<Pictures>();

  protected readonly entries = computed(() => Object.entries(this.pictures()));
  protected readonly lineWidth = LINE_WIDTH;
}
