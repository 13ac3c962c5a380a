import { ApplicationRef, DOCUMENT, Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { followsQuickly, pixelsBetween } from '../ui/double-tap';

/** `data-button` marks what acts as one without having the role, such as a table's row. */
const BUTTONS = 'a, button, [role="button"], [data-button]';
/** What a click or a key sets off: a button, a board, or the backdrop of a dialog. */
const CONTROLS = `${BUTTONS}, [role="grid"], [role="img"], .cdk-overlay-backdrop, dialog`;
/** How far, in pixels, a finger strays between the two taps of a double tap. */
const FINGER_REACH = 16;

interface Tap {
  readonly event: MouseEvent;
  readonly control: Element;
}

/**
 * Makes one gesture do one thing, and a press on a greyed control nothing, for the whole page.
 * It drops the second half of a double tap and the repeats of a held Enter or Space, except
 * inside `data-repeats`: Undo and Random cell are meant to be pressed again.
 */
@Directive({ selector: '[appOneGesture]' })
export class OneGesture {
  private readonly application = inject(ApplicationRef);
  private lastTap: Tap | null = null;

  constructor() {
    const document = inject(DOCUMENT);
    // Captured on the way down, so that no control hears them, whatever has come under the pointer.
    fromEvent<MouseEvent>(document, 'click', { capture: true })
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.screenClick(event));
    fromEvent<KeyboardEvent>(document, 'keydown', { capture: true })
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.screenKey(event));
  }

  private screenClick(event: MouseEvent): void {
    // A click can come before the next draw. A new dialog's form fields would throw on it.
    this.application.tick();
    const control = controlOf(event);
    const first = this.lastTap;
    this.lastTap = control && { event, control };
    if (!control) return;
    // A greyed button keeps the focus, so the browser still sends it clicks.
    const isGreyed = control.ariaDisabled === 'true';
    if (isGreyed || (first && isDoubleTap(first, { event, control }))) drop(event);
  }

  private screenKey(event: KeyboardEvent): void {
    this.lastTap = null;
    const control = controlOf(event);
    const isHeld = event.repeat && (event.key === 'Enter' || event.key === ' ');
    if (isHeld && control && !takesEveryPress(control)) drop(event);
  }
}

/** Two quick taps on one button, or on one place where the first has put something else. */
function isDoubleTap(first: Tap, second: Tap): boolean {
  if (!followsQuickly(first.event, second.event)) return false;
  if (takesEveryPress(first.control) && takesEveryPress(second.control)) return false;
  // A board is many things, so `GridView` decides by the cell.
  if (first.control === second.control) return second.control.matches(BUTTONS);
  return pixelsBetween(first.event, second.event) <= FINGER_REACH;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function takesEveryPress(control: Element): boolean {
  return control.closest('[data-repeats]') !== null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
