import { Directive, effect, input, signal } from '@angular/core';
import { Painting, toBitmap } from './bitmap';

/** Boards that show the same painting share its file, so that the browser decodes it once. */
const files = new Map<Painting, { readonly url: string; users: number }>();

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
      const painting = this.painting();
      const file = files.get(painting) ?? {
        url: URL.createObjectURL(toBitmap(painting)),
        users: 0,
      };
      files.set(painting, file);
      file.users++;
      this.url.set(file.url);
      onCleanup(() => {
        if (--file.users > 0) return;
        URL.revokeObjectURL(file.url);
        files.delete(painting);
      });
    });
  }
}
