// Gives each route a page of its own, so that a static host needs no rewrite rules.
import { cpSync } from 'node:fs';

const SITE = 'dist/gridworlds/browser';

for (const page of ['safari/index.html', 'flatworld/index.html', '404.html']) {
  cpSync(`${SITE}/index.html`, `${SITE}/${page}`);
}
