import { Directive, computed, input } from '@angular/core';
import { Square } from '@engine/flatworld/world';
import { injectColours, markSize, middle } from './roundy-pictures';

/** Dashed lines between squares that share a line. */
@Directive({
  selector: 'path[appThreatLines]',
  host: {
    class: 'threats',
    'stroke-linecap': 'round',
    '[attr.d]': 'outline()',
    '[attr.stroke]': 'colours().unhappyDot',
    '[attr.stroke-width]': '0.06 * size()',
    '[attr.stroke-dasharray]': '0.14 * size()',
  },
})
export class ThreatLines {
  readonly pairs = input.required<readonly (readonly [Square, Square])[]>();
  /** Pixels per cell. */
  readonly scale = input.required<number>();

  protected readonly colours = injectColours();
  protected readonly size = computed(() => markSize(this.scale()));
  protected readonly outline = computed(() =>
    this.pairs()
      .map(([from, to]) => `M${middle(from)}L${middle(to)}`)
      .join(''),
  );
}
