import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  inject,
  input,
} from '@angular/core';
import { ShownRefusal } from './shown-refusal';

/** Why the latest request was refused. In a live region it is heard again each time. */
@Component({
  selector: 'app-refusal-text',
  template: '',
  host: { class: 'problem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RefusalText {
  readonly refusal = input.required<ShownRefusal | null>();

  private readonly latest = computed(() => this.refusal(), {
    equal: (a, b) => a?.message === b?.message && a?.count === b?.count,
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // A binding would skip a message that repeats the last one.
    afterRenderEffect(() => host.replaceChildren(this.latest()?.message ?? ''));
  }
}
