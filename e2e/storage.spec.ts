import { Page } from '@playwright/test';
import { App, expect, test } from './support/app';

const recentGames = (page: Page) => page.getByRole('region', { name: 'Recent games' });
const goHome = (page: Page) => page.getByRole('link', { name: 'Gridworlds home' }).click();

test('a reload mid-roll loses nothing, and neither does one after an undo', async ({
  app,
  page,
}) => {
  await app.openChain();
  await app.square(1, 1).click();
  await expect(app.status).toContainText('hit');
  await page.reload();
  await expect(app.status).toContainText('Roundy 6 fell');
  await app.button('Undo').click();
  await page.reload();
  await expect(app.square(1, 1)).toHaveAccessibleName(/Roundy 1/);
  await app.button('Redo').click();
  await expect(app.status).toContainText('Roundy 6 fell');
});

test('recent games can be resumed and deleted', async ({ app, page }) => {
  await app.visit('/safari?seed=first');
  await app.cell(2, 3).click();
  await app.visit('/flatworld?seed=second');
  await page.goto('/');
  await expect(recentGames(page)).toContainText('latest 30');
  await page.getByRole('button', { name: /Delete.*first/ }).click();
  await app.button('Restore').click();
  await page.getByRole('button', { name: /Delete.*second/ }).click();
  await page.reload();
  await recentGames(page).getByRole('link').click();
  await expect(app.status).toContainText('[2,3]');
});

test('two tabs on one game never overwrite each other', async ({ app, page, context }) => {
  await app.visit('/safari?seed=42');
  const other = new App(await context.newPage());
  await other.visit(page.url());
  await app.cell(1, 1).click();
  await expect
    .poll(() => other.page.evaluate(() => Object.values(localStorage).join()))
    .toContain('choose');
  await other.cell(2, 2).click();
  await expect(other.alert).toContainText('goes on in a copy');
  await expect(other.page).not.toHaveURL(page.url());
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(app.status).toContainText('[1,1]');
  await expect(other.status).toContainText('[2,2]');
});

test('full storage gets one message, and saving resumes when there is room', async ({
  app,
  page,
}) => {
  await app.visit('/safari?seed=42');
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // That much does not fit, so half of it is next.
      }
    }
  });
  await app.cell(1, 1).click();
  await expect(app.alert).toContainText('storage is full');
  await app.button('Dismiss').click();
  await app.cell(2, 2).click();
  await expect(app.status).toContainText('[2,2]');
  await expect(app.alert).toBeHidden();
  await page.evaluate(() => localStorage.removeItem('filler'));
  await app.cell(3, 3).click();
  await expect(app.alert).toContainText('saved again');
  await page.reload();
  await expect(app.history.getByRole('listitem')).toHaveCount(4);
});

test('with storage blocked, play goes on and Back still has the moves', async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await app.visit('/safari?seed=42');
  await app.cell(2, 2).click();
  await app.button('Worked example').click();
  await expect(app.status).toContainText('58 cells');
  await page.goBack();
  await expect(app.status).toContainText('[2,2]');
  await expect(app.alert).toHaveText([/storage is blocked/]);
});

for (const [kind, record, message] of [
  ['corrupt', '{"savedAt":1,"ga', 'damaged'],
  ['newer', '{"savedAt":1,"game":{"format":"gridworlds","version":2}}', 'newer Gridworlds'],
]) {
  test(`a ${kind} record gets a message and is left untouched`, async ({ app, page }) => {
    await page.goto('/');
    await page.evaluate((text) => localStorage.setItem('gridworlds.game.odd', text), record);
    await app.visit('/safari?seed=42&game=odd');
    await expect(app.alert).toContainText(message);
    await app.cell(1, 1).click();
    await goHome(page);
    await expect(recentGames(page).getByRole('listitem')).toContainText(['1 move', message]);
    expect(await page.evaluate(() => localStorage.getItem('gridworlds.game.odd'))).toBe(record);
  });
}
