import { Browser, chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';

const EXECUTABLE = `dist/bin/gridworlds${process.platform === 'win32' ? '.exe' : ''}`;

/** Runs a measurement with Chromium, and the built app served by the executable. */
export async function withServedApp(
  measure: (browser: Browser, origin: string) => Promise<void>,
): Promise<void> {
  if (!existsSync(EXECUTABLE)) throw new Error('Build the app first: npm run package');
  const browser = await chromium.launch({ executablePath: process.env['CHROME_BIN'] });
  const server = spawn(EXECUTABLE, ['serve', '--port', '0', '--no-open']);
  try {
    const [origin = ''] = /http:\/\/[\d.:]+/.exec(String(await once(server.stdout, 'data'))) ?? [];
    await measure(browser, origin);
  } finally {
    server.kill();
    await browser.close();
  }
}
