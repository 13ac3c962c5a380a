import { ElementRef, Signal, effect, signal } from '@angular/core';
import { Size } from '@engine/grid';

/** An element's size in pixels, which is null until the element has been laid out. */
export function observeSize(element: Signal<ElementRef<Element>>): Signal<Size | null> {
  const size = signal<Size | null>(null);
  effect((onCleanup) => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      size.set({ width: contentRect.width, height: contentRect.height }),
    );
    observer.observe(element().nativeElement);
    onCleanup(() => observer.disconnect());
  });
  return size;
}
