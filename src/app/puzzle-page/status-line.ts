import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  input,
  viewChild,
} from '@angular/core';
import { Refusal } from '@engine/result';

/** What just happened and what to do next. It is the game's only live region. */
@Component({
  selector: 'app-status-line',
  template: `
    <p role="status" aria-atomic="false">
      <span>{{ news() }}</span>&ngsp;<span>{{ advice() }}</span
      >&ngsp;<strong #refusalText class="problem"></strong>
    </p>
  `,
  styleUrl: './status-line.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatusLine {
  readonly news = input.required<string>();
  readonly advice = input('');
  readonly refusal = input.required<Refusal | null>();

  private readonly refusalText = viewChild.required<ElementRef<HTMLElement>>('refusalText');

  constructor() {
    // A binding would skip a refusal that repeats the last one, and nobody would hear it.
    afterRenderEffect(() =>
      this.refusalText().nativeElement.replaceChildren(this.refusal()?.message ?? ''),
    );
  }
}
