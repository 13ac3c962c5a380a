import { EnvironmentProviders } from '@angular/core';

/** Replaces devtools.ts in the production build, which keeps Redux DevTools out of the download. */
export const devtoolsProviders: EnvironmentProviders[] = [];
