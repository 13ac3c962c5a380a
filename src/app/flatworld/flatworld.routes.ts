import { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import * as challengeEffects from '../games/challenges/challenges.effects';
import { challengesFeature } from '../games/challenges/challenges.reducer';
import { FlatworldPage } from './flatworld-page';
import * as effects from './state/flatworld.effects';
import { flatworldFeature } from './state/flatworld.reducer';

export const routes: Routes = [
  {
    path: '',
    component: FlatworldPage,
    providers: [
      provideState(flatworldFeature),
      provideState(challengesFeature),
      provideEffects(effects, challengeEffects),
    ],
  },
];
