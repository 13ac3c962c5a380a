import { Routes } from '@angular/router';
import { CheckPage } from './check-page';

export const routes: Routes = [{ path: '', component: CheckPage }];
