import { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { SafariPage } from './safari-page';
import * as effects from './state/safari.effects';
import { safariFeature } from './state/safari.reducer';
import * as addressEffects from './state/view-address.effects';

export const routes: Routes = [
  {
    path: '',
    component: SafariPage,
    providers: [provideState(safariFeature), provideEffects(effects, addressEffects)],
  },
];
