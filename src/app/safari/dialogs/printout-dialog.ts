import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Store } from '@ngrx/store';
import { DialogFrame, LONGEST_SHOWN } from '../../ui/dialogs/dialog-frame';
import { selectPrintout } from '../state/safari.selectors';

/** The result as text, to copy. */
@Component({
  selector: 'app-printout-dialog',
  imports: [DialogFrame, MatButton],
  template: `
    <app-dialog-frame heading="Printout">
      @if (shown() !== printout()) {
        <p>This is only the beginning. Copy takes all of it.</p>
      }
      <pre>{{ shown() }}</pre>
      <button actions matButton="filled" aria-live="polite" (click)="copy()">{{ label() }}</button>
    </app-dialog-frame>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class PrintoutDialog {
  protected readonly printout = inject(Store).selectSignal(selectPrintout);
  protected readonly shown = computed(() => this.printout().slice(0, LONGEST_SHOWN));
  protected readonly label = signal('Copy');

  protected async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.printout());
      this.label.set('Copied');
    } catch {
      this.label.set('Not allowed: select the text');
    }
  }
}
