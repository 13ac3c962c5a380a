import { readFileSync } from 'node:fs';
import { Page } from '@playwright/test';
import { App, expect, test } from './support/app';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const stackOf = (page: Page) => page.getByRole('region', { name: 'Call stack' });
const codeOf = (page: Page) => page.getByRole('region', { name: 'Code' });

test(
  'Learn opens a small board at its first step, and the counts add up',
  { tag: '@main' },
  async ({ app, page }) => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Learn' }).click();
    await expect(page.getByRole('gridcell')).toHaveCount(9);
    await expect(app.button('Resume')).toBeVisible();
    const entries = await page.evaluate(() => history.length);
    await app.button('Next call').dblclick();
    const frames = stackOf(page).getByRole('listitem');
    await expect(frames).toHaveText([
      /\[2,3\].*count = 1 next: N$/,
      /\[2,2\].*count = 1 next: SE/,
      /\[2,1\]/,
    ]);
    await app.button('Step out').click();
    await expect(app.status).toContainText('count becomes 1 + 1 = 2');
    await app.button('Back to the caller').click();
    await expect(app.status).toContainText('calls conquerFrom([2,2])');
    await app.button('Previous call').click();
    await expect(app.status).toContainText('The Wolf is chosen');
    await app.button('Skip to the end').click();
    await expect(page.locator('[appCallTree] text')).toHaveText(['3', '2', '1']);
    await expect(page).toHaveURL(/step=31/);
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await page.getByRole('link', { name: 'Ring' }).click();
    await expect(page.getByText('without the mark')).toBeVisible();
    await expect(app.status).toContainText('The Tiger is chosen');
  },
);

test('the code is the engine’s own function, and a clicker lights up every line', async ({
  app,
  page,
}) => {
  await app.visit('/safari?lesson=chain&view=recursion&step=0');
  const source = readFileSync(`${import.meta.dirname}/../src/engine/safari/conquest.ts`, 'utf8');
  const real = (/ {2}conquerFrom[^]*?\n {2}}/.exec(source)?.[0] ?? '')
    .replace(/this\.|: \w+/g, '')
    .split('\n')
    .map((line) => line.trim());
  await expect(codeOf(page).locator('code')).toHaveText(real);
  await page.getByRole('grid').focus();
  const lit = new Set<string>();
  for (let step = 1; step <= 16; step++) {
    await page.keyboard.press('PageDown');
    await expect(page.getByRole('slider')).toHaveValue(String(step));
    for (const line of await codeOf(page).locator('[aria-current]').allTextContents()) {
      lit.add(line.trim());
    }
  }
  await page.keyboard.press('PageDown');
  await expect(codeOf(page).locator('[aria-current]').nth(1)).toHaveText('return count;');
  for (const line of await codeOf(page).locator('[aria-current]').allTextContents()) {
    lit.add(line.trim());
  }
  expect(lit).toEqual(new Set(real));
  await page.keyboard.press('PageUp');
  await expect(page.getByRole('slider')).toHaveValue('16');
  // Presses that come faster than the page is drawn all count.
  await page.evaluate(() =>
    [1, 2, 3].map(() => document.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageUp' }))),
  );
  await expect(page.getByRole('slider')).toHaveValue('13');
});

test('the answer can be kept back, and the refusals left out', async ({ app, page }) => {
  await app.visit('/safari?lesson=example&view=recursion&step=0');
  await app.button('Hide the answer').click();
  await expect(page.locator('body')).not.toContainText('58');
  await app.button('Step forward').click();
  await app.button('Restart').click();
  await expect(app.status).toContainText('The Tiger is chosen');
  await expect(page.locator('body')).not.toContainText('58');
  await app.button('Skip refusals').click();
  const heard = await app.listen();
  await app.button('Resume').click();
  await expect(stackOf(page)).toContainText('depth 3');
  expect((await heard()).join()).not.toMatch(/own kind|stronger|already|ends/);
  await app.button('Skip to the end').click();
  await expect(stackOf(page)).toContainText('Answer: 58 cells');
  await expect(app.history.getByRole('listitem')).toHaveCount(2);
});

test('Present fills a projector, the whole stack scrolls, and Escape leaves', async ({
  app,
  page,
}) => {
  await app.visit('/safari?lesson=example&view=recursion&step=0');
  await expect(app.button('Next call')).toBeVisible();
  for (let call = 0; call < 30; call++) await page.keyboard.press(']');
  await app.button('Present').click();
  await expect(app.history).toBeHidden();
  await expect
    .poll(async () => 10 * ((await app.cell(1, 1).boundingBox())?.height ?? 0))
    .toBeGreaterThan(500);
  for (const part of [codeOf(page), stackOf(page)]) {
    await expect(part).toBeInViewport({ ratio: 1 });
    expect(
      await part
        .locator('code')
        .first()
        .evaluate((code) => parseFloat(getComputedStyle(code).fontSize)),
    ).toBeGreaterThanOrEqual(18);
  }
  const first = stackOf(page).getByRole('listitem').last();
  await first.scrollIntoViewIfNeeded();
  await expect(first).toContainText('[10,9]');
  await expect(first).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(app.history).toBeVisible();
  await expect(app.view('Recursion')).toBeChecked();
});

test('a link to a board of one’s own opens at its step', async ({ app, page, browser }) => {
  await app.visit('/safari?seed=42');
  await app.paste('LDD\nDWD');
  await expect(app.status).toContainText('Choose an animal');
  await app.cell(1, 1).click();
  await app.view('Recursion').click();
  await app.button('Pause').click();
  await page.getByRole('slider', { name: 'Step' }).fill('9');
  await expect(page).toHaveURL(/view=recursion&step=9/);
  const told = await app.status.innerText();
  await app.command('Copy link');
  await expect(app.alert).toHaveText('Link copied.');
  const friend = new App(await browser.newPage());
  await friend.visit(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.status).toHaveText(told);
  await friend.page.reload();
  await expect(friend.status).toHaveText(told);
  await friend.page.close();
});
