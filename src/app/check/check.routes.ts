import { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { CheckPage } from './check-page';
import * as effects from './state/check.effects';
import { checkFeature } from './state/check.reducer';

export const routes: Routes = [
  {
    path: '',
    component: CheckPage,
    providers: [provideState(checkFeature), provideEffects(effects)],
  },
];
