import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { globSync } from 'tinyglobby';

const ROOT = join(import.meta.dirname, '..');
const NOTICES = 'third-party-notices.txt';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const namesIn = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, name]) => name);

test('the notices name all that the source imports, and all that is in the command', () => {
  const ignore = ['**/*.spec.ts', '**/testing/**', '**/devtools.ts'];
  const source = globSync('src/**/*.ts', { cwd: ROOT, ignore }).map(read).join('');
  const imported = namesIn(source, /from '(?!@engine|node:)((?:@[\w-]+\/)?\w[\w-]*)[\w./-]*';/g);
  const command = read('dist/cli/gridworlds.cjs');
  const bundled = namesIn(command, /^\/\/ .*node_modules\/((?:@[\w-]+\/)?[\w.-]+)/gm);
  expect(imported).toContain('@material-symbols/svg-400');
  expect(bundled).toContain('commander');

  const notices = read(`dist/gridworlds/browser/${NOTICES}`);
  const named = namesIn(notices, /^-{80}\n(\S+)/gm);
  expect([...imported, ...bundled].filter((name) => !named.includes(name))).toEqual([]);
  for (const name of ['commander', '@material-symbols/svg-400', '@fontsource-variable/figtree']) {
    expect(notices).toContain(read(`node_modules/${name}/LICENSE`).trim());
  }
});

test('the npm package and the server have the notices of the site', async ({ request }) => {
  const notices = read(`dist/gridworlds/browser/${NOTICES}`);
  expect(read(`dist/cli/${NOTICES}`)).toBe(notices);
  const response = await request.get(NOTICES);
  expect(response.headers()['content-type']).toBe('text/plain; charset=utf-8');
  expect(await response.text()).toBe(notices);
});
