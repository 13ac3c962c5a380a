import { Directive, output, signal } from '@angular/core';

/** Makes its host a place to drop a file, outlined while one hovers. */
@Directive({
  selector: '[appFileDrop]',
  host: {
    '(dragover)': 'hover($event)',
    '(dragleave)': 'hovering.set(false)',
    '(drop)': 'drop($event)',
    '[style.outline]': 'hovering() ? "3px dashed var(--mat-sys-primary)" : null',
    '[style.outline-offset.px]': '-3',
  },
})
export class FileDrop {
  readonly fileDropped = output<File>();

  protected readonly hovering = signal(false);

  protected hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.hovering.set(true);
  }

  protected drop(event: DragEvent): void {
    this.hovering.set(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    this.fileDropped.emit(file);
  }
}
