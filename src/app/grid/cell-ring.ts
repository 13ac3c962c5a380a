import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Cell } from '@engine/grid';
import { INK } from './picture';

/** A ring is never smaller than this many pixels, so that it can be found on a huge board. */
const SMALLEST_RING = 24;
const THICKEST_LINE = 5;

/** Marks one cell with a ring that shows on any background. */
@Component({
  selector: 'g[appCellRing]',
  template: `
    @for (line of lines(); track $index) {
      <svg:rect
        fill="none"
        [attr.x]="cell().column - 0.5 - side() / 2"
        [attr.y]="cell().row - 0.5 - side() / 2"
        [attr.width]="side()"
        [attr.height]="side()"
        [attr.rx]="side() * 0.14"
        [attr.stroke]="line.colour"
        [attr.stroke-width]="side() * line.width"
      />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CellRing {
  readonly cell = input.required<Cell>();
  /** Pixels per cell. */
  readonly scale = input.required<number>();
  readonly colour = input('#fff');

  protected readonly side = computed(() => Math.max(1, SMALLEST_RING / this.scale()));
  protected readonly lines = computed(() => {
    const width = Math.min(0.07, THICKEST_LINE / this.scale());
    return [
      { colour: INK, width: 1.9 * width },
      { colour: this.colour(), width },
    ];
  });
}
