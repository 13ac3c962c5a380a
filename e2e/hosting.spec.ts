import { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { hostSite } from './support/static-host';

/** Waits until the service worker has cached a whole version, and controls the page. */
async function untilInstalled(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const report = () => page.evaluate(async () => (await fetch('ngsw/state')).text());
  await expect.poll(report).toMatch(/Driver state: NORMAL[^]*Version/);
  await expect
    .poll(() =>
      page.evaluate(async () => {
        const { hashTable } = await (await fetch('ngsw.json?ngsw-bypass')).json();
        const cached = await Promise.all(
          Object.keys(hashTable).map((url) => caches.match(url, { ignoreVary: true })),
        );
        return cached.every(Boolean);
      }),
    )
    .toBe(true);
}

test('the site works under a sub-path on a plain file host', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const host = await hostSite('/games/grid/');
  await app.visit(`${host.url}flatworld?seed=42`);
  await app.square(1, 1).click();
  await page.reload();
  await expect(page.getByText('par 4')).toBeVisible();
  await app.command('Copy link');
  await expect(app.alert).toHaveText('Link copied.');
  await app.visit(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(app.status).toContainText('Placed Roundy 8');
  host.stop();
});

test.describe('as an installed app', () => {
  test.use({ serviceWorkers: 'allow' });

  test('both puzzles play to the end offline, after one visit to the home page', async ({
    app,
    page,
    context,
  }) => {
    await page.goto('/');
    await untilInstalled(page);
    await context.setOffline(true);
    await app.visit('/safari');
    await app.button('Worked example').click();
    await expect(app.status).toContainText('58 cells');
    await app.button('Recursion').click();
    await app.button('Pause').click();
    await app.button('Skip to the end').click();
    await expect(app.status).toContainText('Done. 58 cells');
    await app.openChain();
    await app.button('Solve').click();
    await expect(app.status).toContainText('6 Roundies survived. That is par');
  });

  test('a new version is offered, and the game is still there after it', async ({ app, page }) => {
    const host = await hostSite('/');
    await app.visit(`${host.url}safari?seed=42`);
    await untilInstalled(page);
    await app.cell(2, 3).click();
    host.release();
    await page.reload();
    await app.button('Reload').click({ timeout: 40_000 });
    await expect(app.alert).toBeHidden();
    await expect(app.status).toContainText('[2,3]');
    expect(await page.evaluate(async () => (await fetch('index.html')).text())).toContain(
      'next version',
    );
    host.stop();
  });
});
