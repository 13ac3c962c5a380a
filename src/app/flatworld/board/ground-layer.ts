import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Square, squareOf } from '@engine/flatworld/world';
import { Size, areaOf, cellAt } from '@engine/grid';
import { Painting } from '../../grid/bitmap';
import { View, cellsIn, linesIn, showsDetail } from '../../grid/camera';
import { CellBitmap } from '../../grid/cell-bitmap';
import { chequerPath, injectColours } from './roundy-pictures';

/** Below this many pixels a square, a chequerboard only shimmers. */
const CHEQUER_SCALE = 6;

/** The squares, with a tick on each safe one when that is asked for. */
@Component({
  selector: 'g[appGroundLayer]',
  imports: [CellBitmap],
  template: `
    <svg:rect
      [attr.width]="size().width"
      [attr.height]="size().height"
      [attr.fill]="colours().lightSquare"
    />
    <svg:path stroke-dasharray="1" [attr.stroke]="colours().darkSquare" [attr.d]="chequers()" />
    @if (detailed()) {
      <svg:path
        fill="none"
        stroke-width="0.1"
        stroke-linecap="round"
        [attr.stroke]="colours().safe"
        [attr.d]="ticks()"
      />
    } @else if (safePainting(); as painting) {
      <svg:image appCellBitmap [painting]="painting" [scale]="view().scale" />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GroundLayer {
  readonly size = input.required<Size>();
  readonly view = input.required<View>();
  readonly isSafe = input.required<((square: Square) => boolean) | null>();

  protected readonly colours = injectColours();
  protected readonly detailed = computed(() => showsDetail(this.view()));
  protected readonly chequers = computed(() => {
    const { top, height, scale } = this.view();
    return scale < CHEQUER_SCALE ? '' : chequerPath(this.size().width, linesIn(top, height));
  });

  protected readonly ticks = computed(() => {
    const isSafe = this.isSafe();
    const safe = isSafe ? cellsIn(this.view()).map(squareOf).filter(isSafe) : [];
    return safe.map(({ x, z }) => `M${x - 0.7} ${z - 0.48}l.14.14l.27-.3`).join('');
  });

  protected readonly safePainting = computed((): Painting | null => {
    const size = this.size();
    const isSafe = this.isSafe();
    if (!isSafe) return null;
    const shades = new Uint8Array(areaOf(size)).map((_, index) =>
      Number(isSafe(squareOf(cellAt(size, index)))),
    );
    return { size, palette: [this.colours().lightSquare, this.colours().safeTint], shades };
  });
}
