import { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import * as challengeEffects from '../games/challenges/challenges.effects';
import { challengesFeature } from '../games/challenges/challenges.reducer';
import * as attemptEffects from './challenge/challenge.effects';
import { FlatworldPage } from './flatworld-page';
import { marksFeature } from './marks/marks.reducer';
import * as solverEffects from './solver/solver.effects';
import { solverFeature } from './solver/solver.reducer';
import * as effects from './state/flatworld.effects';
import { flatworldFeature } from './state/flatworld.reducer';

export const routes: Routes = [
  {
    path: '',
    component: FlatworldPage,
    providers: [
      provideState(flatworldFeature),
      provideState(marksFeature),
      provideState(solverFeature),
      provideState(challengesFeature),
      provideEffects(effects, solverEffects, attemptEffects, challengeEffects),
    ],
  },
];
