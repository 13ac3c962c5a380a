import { Injectable, Injector, Type, inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { LoadingActions } from '../loading.actions';

/** Opens dialogs whose code, like Material's dialog itself, is fetched on first use. */
@Injectable({ providedIn: 'root' })
export class Dialogs {
  private readonly injector = inject(Injector);
  private readonly store = inject(Store);

  async open(file: Promise<{ default: Type<unknown> }>, data?: unknown): Promise<void> {
    await Promise.all([import('./open-dialog'), file]).then(
      ([{ openDialog }, { default: component }]) => openDialog(this.injector, component, data),
      () => this.store.dispatch(LoadingActions.failed()),
    );
  }
}
