import { App, expect, test } from './support/app';

test(
  'a new game adds one entry, moves add none, and Back returns with the moves',
  { tag: '@main' },
  async ({ app, page }) => {
    await page.goto('/');
    await expect(page).toHaveTitle('Gridworlds');
    await page.getByRole('link', { name: 'Play Safari' }).click();
    await expect(page).toHaveURL(/\/safari\?seed=[a-z]+-\d+&size=10x10/);
    await expect(page).toHaveTitle('Safari · Gridworlds');
    await app.cell(2, 3).click();
    await expect(app.status).toContainText('[2,3]');
    const first = await app.labels();

    await app.button('Fresh seed').click();
    await app.field('Width').fill('4');
    await app.button('New game').click();
    await expect(page.getByRole('gridcell')).toHaveCount(40);
    await expect(page).toHaveURL(/size=4x10/);
    await page.goBack();
    await expect.poll(() => app.labels()).toEqual(first);
    await expect(app.field('Width')).toHaveValue('10');
    await page.goBack();
    await expect(page.getByRole('region', { name: 'Recent games' }).getByRole('link')).toHaveCount(
      1,
    );
  },
);

test('going to the other puzzle and back keeps the game, and finishes its roll', async ({
  app,
  page,
}) => {
  await app.openChain();
  await app.square(1, 1).click();
  await page.getByRole('link', { name: 'Safari' }).click();
  await expect(page.getByRole('grid', { name: 'Board at start' })).toBeVisible();
  await page.getByRole('link', { name: 'Flatworld' }).click();
  await expect(app.status).toContainText('Roundy 6 fell');
});

test('a bad value in the form gets a message and leaves the game alone', async ({ app, page }) => {
  await app.visit('/flatworld?seed=42');
  const [address, board] = [page.url(), await app.labels()];
  for (const [name, value, message] of [
    ['Roundies', '64', /1 to 63/],
    ['Depth', '1001', /2 to 1,000/],
    ['Width', 'two', /whole number/],
    ['Seed', 'x'.repeat(201), /1 to 200/],
  ] as const) {
    await app.field(name).fill(value);
    await app.button('New game').click();
    await expect(app.field(name)).toHaveAccessibleDescription(message);
    await expect(app.field(name)).toHaveAttribute('aria-invalid', 'true');
  }
  expect([page.url(), await app.labels()]).toEqual([address, board]);
});

test('a bad address gets a message on a working page', async ({ app, page }) => {
  await app.visit('/safari?seed=42&size=<img src=x>');
  await expect(app.alert).toContainText('"<img src=x>"');
  await expect(app.status).toContainText('25 cells');
  await app.visit('/safari?seed=100%');
  await expect(app.field('Seed')).toHaveValue('100%');
  await page.goto('/safari/nowhere');
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});

test('the theme follows the system until one is chosen', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/');
  const background = () =>
    page.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);
  await expect(app.button('Theme: system')).toBeVisible();
  const dark = await background();
  await app.button('Theme: system').click();
  await page.reload();
  await expect(app.button('Theme: light')).toBeVisible();
  expect(await background()).not.toBe(dark);
});

test('asking for the open game again adds no entry and no row', async ({ app, page }) => {
  await app.visit('/safari?seed=42');
  for (let time = 0; time < 3; time++) {
    // The same board changes nothing on the page, so wait for the worker that reads it.
    await Promise.all([page.waitForEvent('worker'), app.paste('L T\nW D')]);
    await expect(page.getByRole('gridcell')).toHaveCount(4);
    await expect(app.dialog).toBeHidden();
  }
  await page.goBack();
  await expect(app.status).toContainText('25 cells');
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Recent games' }).getByRole('link')).toHaveCount(1);
});

test('a notice stays with its game', async ({ app, page }) => {
  await app.visit('/safari#play=AAAA');
  await app.cell(1, 1).click();
  await expect(app.alert).toContainText('This link is damaged');
  await page.getByRole('link', { name: 'Flatworld' }).click();
  await expect(page.getByRole('grid', { name: 'Flatworld' })).toBeVisible();
  await expect(app.alert).toBeHidden();
});

for (const [width, height] of [
  [320, 568],
  [768, 1024],
  [1000, 700],
  [1280, 720],
]) {
  test(`a notice covers nothing and leaves the board in place, at ${width} px`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.visit('/flatworld#play=AAAA');
    const notices = await page.getByRole('region', { name: 'Notices' }).boundingBox();
    if (!notices) throw new Error('No notice is shown');
    for (const part of await page.locator('main, header a, header button').all()) {
      const box = await part.evaluate((element) => element.getBoundingClientRect().toJSON());
      const across = Math.min(box.right, notices.x + notices.width) - Math.max(box.left, notices.x);
      const down = Math.min(box.bottom, notices.y + notices.height) - Math.max(box.top, notices.y);
      expect(Math.min(across, down)).toBeLessThan(1);
      expect(box.right).toBeLessThanOrEqual(width);
    }
    const top = async () => (await page.getByRole('grid').boundingBox())?.y;
    const before = await top();
    await app.button('Dismiss').click();
    await expect(app.alert).toBeHidden();
    expect(await top()).toBe(before);
  });
}

// These do without the `app` fixture, since the browser logs each failed request as an error.
test('a page that cannot be loaded offline says so', async ({ page, context }) => {
  const app = new App(page);
  await app.visit('/safari?seed=42');
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Flatworld' }).click();
  await expect(app.alert).toContainText('offline');
  await expect(app.status).toContainText('25 cells');
});

test('a dialog that cannot be loaded offline says so, and Reload mends it', async ({
  page,
  context,
}) => {
  const app = new App(page);
  await app.visit('/safari?seed=42');
  await context.setOffline(true);
  await app.button('Rules').click();
  await expect(app.alert).toContainText('offline');
  await context.setOffline(false);
  await Promise.all([page.waitForEvent('load'), app.button('Reload').click()]);
  await app.button('Rules').click();
  await expect(app.dialog).toBeVisible();
});

test('a worker that cannot be loaded says so', async ({ page, context }) => {
  await context.route('**/worker-*.js', (route) => route.abort('internetdisconnected'));
  await new App(page).visit('/safari?seed=42');
  await new App(page).paste('L T\nW D');
  await expect(page.getByText('offline')).toBeVisible();
});
