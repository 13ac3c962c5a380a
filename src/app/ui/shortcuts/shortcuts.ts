import { DOCUMENT, DestroyRef, Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Store } from '@ngrx/store';
import { fromEvent } from 'rxjs';
import { preferencesFeature } from '../preferences/preferences.reducer';

const PUNCTUATION = new Map([
  ['Comma', ','],
  ['Period', '.'],
  ['BracketLeft', '['],
  ['BracketRight', ']'],
]);

/** A command that keys can run. */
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
  const owners = 'input:not([type="range"]), textarea, dialog, .cdk-overlay-container';
  return target instanceof Element && target.closest(owners) !== null;
}

/** A component's shortcuts. As a function, they may change with its state. */
type ShortcutTable = readonly Shortcut[] | (() => readonly Shortcut[]);

/** Gives the calling component's shortcuts to the page for as long as the component lives. */
export function registerShortcuts(table: ShortcutTable): void {
  const { tables } = inject(Shortcuts);
  tables.add(table);
  inject(DestroyRef).onDestroy(() => tables.delete(table));
}

/** Runs the page's shortcuts. One table serves the keys and the help, so they cannot disagree. */
@Injectable({ providedIn: 'root' })
export class Shortcuts {
  private readonly letterKeys = inject(Store).selectSignal(preferencesFeature.selectLetterKeys);

  readonly tables = new Set<ShortcutTable>();

  constructor() {
    fromEvent<KeyboardEvent>(inject(DOCUMENT), 'keydown')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.runShortcut(event));
  }

  /** The shortcuts that work now. */
  active(): Shortcut[] {
    return [...this.tables].flatMap((table) => (typeof table === 'function' ? table() : table));
  }

  private runShortcut(event: KeyboardEvent): void {
    if (event.defaultPrevented || isSpokenFor(event)) return;
    const shortcut = namesOf(event)
      .filter((name) => name.length > 1 || this.letterKeys())
      .map((name) => this.active().find(({ keys }) => keys.includes(name)))
      .find(Boolean);
    if (!shortcut) return;
    event.preventDefault();
    if (shortcut.repeats || !event.repeat) shortcut.run();
  }
}

/** A key's names: what it types and then, for a Russian or Hebrew layout, its place on the keyboard. */
function namesOf(event: KeyboardEvent): string[] {
  const { key, code, altKey, ctrlKey, metaKey, shiftKey } = event;
  // Option or AltGr is how many keyboards type `[`. With any other key, Alt is the browser's.
  if (altKey || event.getModifierState('AltGraph')) {
    return !metaKey && /^\W$/.test(key) ? [key] : [];
  }
  const typed = key.length === 1 ? key.toUpperCase() : key;
  const place = PUNCTUATION.get(code) ?? code.replace(/^(Key|Digit)/, '');
  const names = typed.length > 1 || /[A-Z]/.test(typed) ? [typed] : [typed, place];
  // With a character, Shift is just how a keyboard types `?`.
  const shift = shiftKey && (ctrlKey || metaKey || typed.length > 1) ? 'Shift+' : '';
  return names.map((name) => `${ctrlKey || metaKey ? 'Ctrl+' : ''}${shift}${name}`);
}
