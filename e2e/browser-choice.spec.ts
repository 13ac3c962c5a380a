import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@playwright/test';

const WITH_BROWSER = join(import.meta.dirname, '..', 'tools', 'with-browser.mjs');

test('the tests pass over a browser that tells its version but does not start', () => {
  test.skip(process.platform !== 'linux', 'The stub is like Ubuntu’s.');
  const folders = ['stub', 'real'].map((name) => test.info().outputPath(name));
  const [stub, real] = folders.map((folder) => join(folder, 'chromium'));
  for (const folder of folders) mkdirSync(folder);
  writeFileSync(stub, '#!/bin/sh\n[ "$1" = --version ] && echo Chromium 156\n', { mode: 0o755 });
  symlinkSync(String(process.env['CHROME_BIN']), real);

  const { stdout, stderr } = spawnSync(process.execPath, [WITH_BROWSER, 'printenv', 'CHROME_BIN'], {
    env: {
      ...process.env,
      CHROME_BIN: '',
      PATH: [...folders, process.env['PATH']].join(delimiter),
    },
    encoding: 'utf8',
  });
  expect(stderr).toContain(`Passing over ${stub}, which does not start.`);
  expect(stdout.trim()).toBe(real);
});
