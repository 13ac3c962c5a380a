import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Square } from '@engine/flatworld/world';
import { injectColours, markSize, middle } from './roundy-pictures';

/** A cross in a square's corner, clear of its Roundy's face. */
@Component({
  selector: 'g[appCrossMark]',
  template: `
    <svg:circle r="0.15" [attr.fill]="colour()" />
    <svg:path d="M-.06-.06l.12.12m0-.12l-.12.12" />
  `,
  host: {
    'stroke-width': '0.04',
    'stroke-linecap': 'round',
    '[attr.stroke]': 'colours().lightSquare',
    '[attr.transform]': 'place()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CrossMark {
  readonly square = input.required<Square>();
  readonly colour = input.required<string>();
  /** Pixels per cell. */
  readonly scale = input.required<number>();

  protected readonly colours = injectColours();
  protected readonly place = computed(
    () =>
      `translate(${middle(this.square())}) scale(${markSize(this.scale())}) translate(-0.34 -0.34)`,
  );
}
