import { RuntimeChecks } from '@ngrx/store';

/** Every check that applies to an app without zones. NgRx turns them off in production. */
export const runtimeChecks: Partial<RuntimeChecks> = {
  strictStateImmutability: true,
  strictActionImmutability: true,
  strictStateSerializability: true,
  strictActionSerializability: true,
  strictActionTypeUniqueness: true,
};
