import { Routes } from '@angular/router';

export const routes: Routes = [
  {
    path: '',
    pathMatch: 'full',
    title: 'Gridworlds',
    loadChildren: () => import('./home/home.routes').then((file) => file.routes),
  },
  {
    path: 'safari',
    title: 'Safari · Gridworlds',
    data: { puzzle: 'safari' },
    loadChildren: () => import('./safari/safari.routes').then((file) => file.routes),
  },
  {
    path: 'flatworld',
    title: 'Flatworld · Gridworlds',
    data: { puzzle: 'flatworld' },
    loadChildren: () => import('./flatworld/flatworld.routes').then((file) => file.routes),
  },
  {
    path: 'check',
    title: 'Check · Gridworlds',
    loadChildren: () => import('./check/check.routes').then((file) => file.routes),
  },
  {
    path: '**',
    title: 'Page not found · Gridworlds',
    loadComponent: () => import('./shell/not-found-page').then((file) => file.NotFoundPage),
  },
];
