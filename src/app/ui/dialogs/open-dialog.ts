import { Injector, Type } from '@angular/core';
import { MatDialog } from '@angular/material/dialog';

/** Shows one dialog at a time: a key pressed twice while the code loads must not open two. */
export function openDialog(injector: Injector, component: Type<unknown>, data: unknown): void {
  const dialog = injector.get(MatDialog);
  dialog.closeAll();
  dialog.open(component, { data, width: '600px', maxWidth: 'calc(100vw - 16px)' });
}
