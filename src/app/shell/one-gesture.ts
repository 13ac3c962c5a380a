import { DOCUMENT, Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter, fromEvent, merge } from 'rxjs';

/** What a click or a key sets off. */
const CONTROLS = 'a, button, [role="grid"], [role="img"], .cdk-overlay-backdrop, dialog';

/**
 * Makes one gesture do one thing. It drops the second click of a double click or tap, and the
 * repeats of a held Enter or Space, except inside `data-repeats`: Undo and Step are pressed fast.
 */
@Directive({ selector: '[appOneGesture]' })
export class OneGesture {
  constructor() {
    const document = inject(DOCUMENT);
    // Captured on the way down, so that no control hears them, whatever has come under the pointer.
    const clicks$ = fromEvent<MouseEvent>(document, 'click', { capture: true });
    const keys$ = fromEvent<KeyboardEvent>(document, 'keydown', { capture: true });
    merge(
      clicks$.pipe(filter(({ detail }) => detail > 1)),
      keys$.pipe(filter(({ repeat, key }) => repeat && (key === 'Enter' || key === ' '))),
    )
      .pipe(takeUntilDestroyed())
      .subscribe(dropRepeat);
  }
}

function dropRepeat(event: Event): void {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control || control.closest('[data-repeats]')) return;
  event.preventDefault();
  event.stopPropagation();
}
