import { DOCUMENT, DestroyRef, Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Store } from '@ngrx/store';
import { fromEvent } from 'rxjs';
import { preferencesFeature } from '../preferences/preferences.reducer';

export interface Shortcut {
  /** As the help lists them: `P`, `Escape`, `Ctrl+Shift+Z`. Ctrl stands for ⌘ as well. */
  readonly keys: readonly string[];
  readonly label: string;
  /** Whether holding the key down runs it again and again. */
  readonly repeats?: boolean;
  readonly run: () => void;
}

/** Whether a key or a paste is meant for a text field, a dialog or a menu, and not for the page. */
export function isSpokenFor({ target }: Event): boolean {
  const owners = 'input:not([type="range"]), textarea, .cdk-overlay-container';
  return target instanceof Element && target.closest(owners) !== null;
}

/** Gives the calling component's shortcuts to the page for as long as the component lives. */
export function registerShortcuts(shortcuts: readonly Shortcut[]): void {
  const { active } = inject(Shortcuts);
  for (const shortcut of shortcuts) active.add(shortcut);
  inject(DestroyRef).onDestroy(() => shortcuts.forEach((shortcut) => active.delete(shortcut)));
}

/** Runs the page's shortcuts. One table serves the keys and the help, so they cannot disagree. */
@Injectable({ providedIn: 'root' })
export class Shortcuts {
  private readonly letterKeys = inject(Store).selectSignal(preferencesFeature.selectLetterKeys);

  readonly active = new Set<Shortcut>();

  constructor() {
    fromEvent<KeyboardEvent>(inject(DOCUMENT), 'keydown')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.runShortcut(event));
  }

  private runShortcut(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || isSpokenFor(event)) return;
    const keys = nameOf(event);
    if (keys.length === 1 && !this.letterKeys()) return;
    const shortcut = [...this.active].find((candidate) => candidate.keys.includes(keys));
    if (!shortcut) return;
    event.preventDefault();
    if (shortcut.repeats || !event.repeat) shortcut.run();
  }
}

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toUpperCase() : key;
  // Without Ctrl, Shift is just how a keyboard types a character such as `?`.
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${name}` : name;
}
