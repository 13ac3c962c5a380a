import { expect, test } from './support/app';

test('the board is large, the panel folds away, and one button is filled', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.visit('/flatworld?seed=42');
  expect(8 * ((await app.square(1, 1).boundingBox())?.height ?? 0)).toBeGreaterThan(500);
  await expect(page.locator('.mat-mdc-unelevated-button')).toHaveText(['New game']);
  await expect(page.getByRole('group', { name: 'Playback' })).toBeHidden();
  await app.button('Set-up and history').click();
  await expect(app.history).toBeHidden();
  await expect(app.button('Undo')).toBeVisible();
});

test('a nearly square stage keeps its board large', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.visit('/flatworld?seed=42');
  expect(8 * ((await app.square(1, 1).boundingBox())?.height ?? 0)).toBeGreaterThan(320);
  await app.visit('/safari?seed=42');
  await app.view('Recursion').click();
  await expect(app.button('Step out')).toBeInViewport();
  expect((await page.getByRole('grid').boundingBox())?.height).toBeGreaterThan(240);
});

test('the dark theme has boards of its own, and needs no light-dark()', async ({ app, page }) => {
  const ground = page.getByRole('grid').locator('.drawing rect').first();
  for (const address of ['/safari?seed=42', '/flatworld?seed=42']) {
    await page.emulateMedia({ colorScheme: 'light' });
    await app.visit(address);
    const light = (await ground.getAttribute('fill')) ?? '';
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(ground).not.toHaveAttribute('fill', light);
  }
  const css = await page.evaluate(() =>
    [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
      .join(),
  );
  expect(css).toContain('--mat-sys-surface:');
  expect(css).not.toContain('light-dark(');
});

test('page translation is kept off the boards and the code', async ({ app, page }) => {
  await app.visit('/safari?lesson=chain&view=recursion');
  await expect(page.getByRole('region', { name: 'Code' })).toHaveJSProperty('translate', false);
  await expect(page.getByRole('grid').locator('..')).toHaveJSProperty('translate', false);
  await expect(app.status).toHaveJSProperty('translate', true);
});

test('the speed and waiting at hits survive a reload', async ({ app, page }) => {
  await app.openChain();
  await app.command('Wait at hits');
  await page.keyboard.press('f');
  await page.reload();
  await app.square(1, 1).click();
  await expect(app.button('Resume')).toBeVisible();
  await expect(app.button('Speed: 2×')).toBeVisible();
});

test('no text on a board is set too small for WebKit to draw', async ({ app, page }) => {
  for (const address of ['/safari?lesson=ring&view=recursion&step=9', '/flatworld?seed=42']) {
    await app.visit(address);
    const sizes = await page
      .locator('.drawing text')
      .evaluateAll((texts) => texts.map((text) => Number(text.getAttribute('font-size'))));
    expect(sizes.length).toBeGreaterThan(0);
    expect(Math.min(...sizes)).toBeGreaterThan(1);
  }
});
