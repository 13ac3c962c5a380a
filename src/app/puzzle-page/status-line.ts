import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  input,
  viewChild,
} from '@angular/core';
import { Refusal } from '@engine/result';

/** What just happened and what to do next. It is the game's only live region. */
@Component({
  selector: 'app-status-line',
  template: `
    <p role="status" aria-atomic="false">
      <span
        >{{ parts()[0] }}<b>{{ parts()[1] }}</b
        >{{ parts()[2] }}</span
      >&ngsp;<span>{{ advice() }}</span
      >&ngsp;<strong #refusalText class="problem"></strong>
    </p>
  `,
  styleUrl: './status-line.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatusLine {
  readonly news = input.required<string>();
  /** A part of the news to set large, such as the result. */
  readonly figure = input('');
  readonly advice = input('');
  readonly refusal = input.required<Refusal | null>();

  private readonly refusalText = viewChild.required<ElementRef<HTMLElement>>('refusalText');

  protected readonly parts = computed(() => {
    const news = this.news();
    const figure = this.figure();
    const at = figure ? news.indexOf(figure) : -1;
    return at < 0 ? [news] : [news.slice(0, at), figure, news.slice(at + figure.length)];
  });

  constructor() {
    // A binding would skip a refusal that repeats the last one, and nobody would hear it.
    afterRenderEffect(() =>
      this.refusalText().nativeElement.replaceChildren(this.refusal()?.message ?? ''),
    );
  }
}
