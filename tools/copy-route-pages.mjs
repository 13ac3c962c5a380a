// Gives each route a page of its own, so that a static host needs no rewrite rules.
import { cpSync } from 'node:fs';

const SITE = 'dist/gridworlds/browser';

const ROUTES = ['safari', 'flatworld', 'check'];

for (const page of [...ROUTES.map((route) => `${route}/index.html`), '404.html']) {
  cpSync(`${SITE}/index.html`, `${SITE}/${page}`);
}
