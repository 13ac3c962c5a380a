import { Directive, effect, input, signal } from '@angular/core';
import { Painting, toBitmap } from './bitmap';

/** A picture that has been replaced may still be loading, and must not lose its file before then. */
const GRACE_MS = 1_000;

/** Shows a painting in an SVG `<image>`, for boards with too many cells to draw one by one. */
@Directive({
  selector: 'image[appCellBitmap]',
  host: {
    preserveAspectRatio: 'none',
    '[attr.href]': 'url()',
    '[attr.width]': 'painting().size.width',
    '[attr.height]': 'painting().size.height',
    '[style.image-rendering]': 'scale() < 1 ? "auto" : "pixelated"',
  },
})
export class CellBitmap {
  readonly painting = input.required<Painting>();
  /** Pixels per cell. Below one, cells are blended, or most of them would be skipped. */
  readonly scale = input.required<number>();

  protected readonly url = signal<string | null>(null);

  constructor() {
    effect((onCleanup) => {
      const url = URL.createObjectURL(toBitmap(this.painting()));
      this.url.set(url);
      onCleanup(() => setTimeout(() => URL.revokeObjectURL(url), GRACE_MS));
    });
  }
}
