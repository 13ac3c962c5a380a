import { ApplicationConfig, isDevMode, provideBrowserGlobalErrorListeners } from '@angular/core';
import { MAT_BUTTON_CONFIG } from '@angular/material/button';
import { UrlSerializer, provideRouter } from '@angular/router';
import { provideServiceWorker } from '@angular/service-worker';
import { provideEffects } from '@ngrx/effects';
import { provideState, provideStore } from '@ngrx/store';
import * as addressEffects from './address/address.effects';
import { TolerantUrlSerializer } from './address/tolerant-url-serializer';
import { routes } from './app.routes';
import { devtoolsProviders } from './devtools';
import * as noticeEffects from './notices/notices.effects';
import { noticesFeature } from './notices/notices.reducer';
import * as preferenceEffects from './preferences/preferences.effects';
import { preferencesFeature } from './preferences/preferences.reducer';
import { runtimeChecks } from './runtime-checks';
import * as savedGameEffects from './saved-games/saved-games.effects';
import { savedGamesFeature } from './saved-games/saved-games.reducer';
import * as sharingEffects from './sharing/sharing.effects';
import * as updateEffects from './updates/updates.effects';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(routes),
    { provide: UrlSerializer, useClass: TolerantUrlSerializer },
    provideStore({}, { runtimeChecks }),
    provideState(noticesFeature),
    provideState(preferencesFeature),
    provideState(savedGamesFeature),
    provideEffects(
      addressEffects,
      noticeEffects,
      preferenceEffects,
      savedGameEffects,
      sharingEffects,
      updateEffects,
    ),
    devtoolsProviders,
    provideServiceWorker('ngsw-worker.js', { enabled: !isDevMode() }),
    // A button that loses its use, such as Undo at the first move, must not drop the focus.
    { provide: MAT_BUTTON_CONFIG, useValue: { disabledInteractive: true } },
  ],
};
