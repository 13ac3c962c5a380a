import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { Store } from '@ngrx/store';
import { DialogFrame } from '../dialogs/dialog-frame';
import { ShortcutsDialogActions } from '../preferences/preferences.actions';
import { preferencesFeature } from '../preferences/preferences.reducer';
import { Shortcuts } from './shortcuts';

const BOARD_KEYS = [
  { keys: ['←', '↑', '→', '↓'], label: 'Move the cursor; ten cells with Shift' },
  { keys: ['Home', 'End'], label: 'Go to either end of the row' },
  { keys: ['PageUp', 'PageDown'], label: 'Go to either end of the column' },
  { keys: ['Ctrl+Home', 'Ctrl+End'], label: 'Go to the first or the last cell' },
  { keys: ['Enter', 'Space'], label: 'Click the cell under the cursor' },
  { keys: ['+', '-', '0'], label: 'Zoom a large board in, out, or to fit' },
];

const HISTORY_KEYS = [
  { keys: ['↑', '↓'], label: 'Go one move back or on' },
  { keys: ['Home', 'End'], label: 'Go to the start or to the last move' },
];

/** Lists every key that works on the page. */
@Component({
  selector: 'app-shortcuts-dialog',
  imports: [DialogFrame, MatSlideToggle],
  template: `
    <app-dialog-frame heading="Keyboard shortcuts">
      @for (group of groups; track group.heading) {
        <h3>{{ group.heading }}</h3>
        <dl>
          @for (shortcut of group.shortcuts; track shortcut.label) {
            <dt>
              @for (key of shortcut.keys; track key) {
                <kbd translate="no">{{ key }}</kbd>
              }
            </dt>
            <dd>{{ shortcut.label }}</dd>
          }
        </dl>
      }
      <mat-slide-toggle [checked]="letterKeys()" (change)="toggleLetterKeys()">
        Single-key shortcuts
      </mat-slide-toggle>
    </app-dialog-frame>
  `,
  styles: `
    dl {
      display: grid;
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      gap: 6px 16px;
    }

    dt {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      gap: 4px;
    }

    dd {
      margin: 0;
    }

    kbd {
      padding: 0 6px;
      border: 1px solid var(--mat-sys-outline);
      border-radius: 4px;
      font: var(--mat-sys-label-large);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ShortcutsDialog {
  private readonly store = inject(Store);

  protected readonly groups = [
    { heading: 'On the board', shortcuts: BOARD_KEYS },
    { heading: 'In the history', shortcuts: HISTORY_KEYS },
    { heading: 'Anywhere on the page', shortcuts: inject(Shortcuts).active() },
  ];
  protected readonly letterKeys = this.store.selectSignal(preferencesFeature.selectLetterKeys);

  protected toggleLetterKeys(): void {
    this.store.dispatch(ShortcutsDialogActions.letterKeysToggled());
  }
}
