import { expect, test } from './support/app';

test('a new game adds one entry, moves add none, and Back returns with the moves', async ({
  app,
  page,
}) => {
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
  await expect(page.getByRole('region', { name: 'Recent games' }).getByRole('link')).toHaveCount(2);
});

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
