import { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { FlatworldPage } from './flatworld-page';
import * as effects from './state/flatworld.effects';
import { flatworldFeature } from './state/flatworld.reducer';

export const routes: Routes = [
  {
    path: '',
    component: FlatworldPage,
    providers: [provideState(flatworldFeature), provideEffects(effects)],
  },
];
