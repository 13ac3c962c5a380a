import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Verdict } from '@engine/safari/check/verdict';

/** What a verdict says below its summary: the details, and then the concerns. */
@Component({
  selector: 'app-verdict-text',
  template: `
    @for (detail of verdict().details; track $index) {
      <p>{{ detail }}</p>
    }
    @for (concern of verdict().concerns; track concern.name) {
      <p><b>Concern:</b> {{ concern.evidence }}</p>
    }
  `,
  styles: `
    p {
      margin: 8px 0;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class VerdictText {
  readonly verdict = input.required<Verdict>();
}
