import { Injectable, Injector, Type, inject } from '@angular/core';

/** Opens dialogs whose code, like Material's dialog itself, is fetched on first use. */
@Injectable({ providedIn: 'root' })
export class Dialogs {
  private readonly injector = inject(Injector);

  async open(file: Promise<{ default: Type<unknown> }>, data?: unknown): Promise<void> {
    const [{ openDialog }, { default: component }] = await Promise.all([
      import('./open-dialog'),
      file,
    ]);
    openDialog(this.injector, component, data);
  }
}
