import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Verdict } from '@engine/safari/check/verdict';

/** A verdict in a word, on a colour of its own. */
@Component({
  selector: 'app-verdict-badge',
  template: `{{ names[verdict()] }}`,
  styles: `
    :host {
      display: inline-block;
      padding: 2px 10px;
      border-radius: 12px;
      background: var(--mat-sys-surface-container-highest);
      font: var(--mat-sys-label-large);
      white-space: nowrap;
    }

    :host(.right) {
      background: #c5ebc9;
      color: #0c3b19;
    }

    :host(.other-notation) {
      background: #ffe3a1;
      color: #473300;
    }

    :host(.wrong) {
      background: #ffdad5;
      color: #7d1008;
    }
  `,
  host: { '[class]': 'verdict()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class VerdictBadge {
  readonly verdict = input.required<Verdict['verdict']>();

  protected readonly names = {
    right: 'Right',
    'other-notation': 'Other notation',
    wrong: 'Wrong',
    unreadable: 'Unreadable',
  };
}
