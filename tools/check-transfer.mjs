// Fails the build if a puzzle's first playable page is over budget. Angular's own budgets count
// uncompressed bytes, and cannot follow a lazy route's imports.
import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const SITE = 'dist/gridworlds/browser';
const BUDGET_BYTES = 270_000;
const PAGES = ['app-safari-page', 'app-flatworld-page'];

const read = (file) => readFileSync(`${SITE}/${file}`, 'utf8');

/** What a file loads at once: an `import(…)` has a bracket before its name, and is left out. */
function eagerImports(file) {
  const links = file.endsWith('.html')
    ? /(?:src|href)="([\w-]+\.\w+)"/g
    : /(?:from|import)"\.\/([\w.-]+)"/g;
  return Array.from(read(file).matchAll(links), ([, name]) => name).filter(
    (name) => !name.endsWith('.png'),
  );
}

for (const page of PAGES) {
  const chunk = readdirSync(SITE).find(
    (file) => file.endsWith('.js') && read(file).includes(`"${page}"`),
  );
  const files = new Set(['index.html', chunk]);
  for (const file of files) eagerImports(file).forEach((name) => files.add(name));
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  console.log(`${page}: ${Math.round(bytes / 1000)} kB with gzip, of ${BUDGET_BYTES / 1000} kB`);
  if (bytes > BUDGET_BYTES) process.exitCode = 1;
}
