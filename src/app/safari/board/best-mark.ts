import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Cell } from '@engine/grid';
import { HIGHLIGHT, INK, star } from '../../grid/picture';

const SMALLEST_STAR = 16;

/** A star in the corner of the best start, large enough to find at any zoom. */
@Component({
  selector: 'g[appBestMark]',
  template: `
    <svg:path
      stroke-width="7"
      stroke-linejoin="round"
      [attr.fill]="highlight"
      [attr.stroke]="ink"
      [attr.d]="outline"
      [attr.transform]="transform()"
    />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BestMark {
  readonly cell = input.required<Cell>();
  readonly scale = input.required<number>();

  protected readonly ink = INK;
  protected readonly highlight = HIGHLIGHT;
  protected readonly outline = star(5, 48, 22);
  protected readonly transform = computed(() => {
    const { row, column } = this.cell();
    const side = Math.max(0.45, SMALLEST_STAR / this.scale());
    return `translate(${column - 0.25} ${row - 0.75}) scale(${side / 100}) translate(-50 -50)`;
  });
}
