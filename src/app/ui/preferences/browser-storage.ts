import { InjectionToken } from '@angular/core';

/** A function, because merely naming `localStorage` throws where storage is blocked. */
export const BROWSER_STORAGE = new InjectionToken<() => Storage>('Browser storage', {
  factory: () => () => localStorage,
});
