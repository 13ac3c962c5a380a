import { App, PHONE, expect, test } from './support/app';

test.use(PHONE);

/** Checks that the main things show together, and returns where the board is. */
async function boardBox(app: App, ...buttons: string[]) {
  const board = app.page.getByRole('grid');
  for (const part of [board, app.status, ...['Undo', ...buttons].map((name) => app.button(name))]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  const overflows = await app.page
    .locator('html, main, mat-sidenav-content')
    .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
  expect(overflows).toEqual([0, 0, 0]);
  return board.boundingBox();
}

test('Safari is played by touch, and the board never moves', async ({ app }) => {
  await app.visit('/safari?seed=42');
  const box = await boardBox(app, 'Random', 'Worked example');
  await app.button('Worked example').tap();
  await expect(app.status).toContainText('58 cells');
  await app.button('Map').tap();
  await app.cell(1, 2).tap();
  await expect(app.status).toContainText('conquers 81 cells');
  expect(await boardBox(app, '★ Best start')).toEqual(box);
  await app.button('Recursion').tap();
  await app.button('Pause').tap();
  expect(await boardBox(app, 'Step forward')).toEqual(box);
});

test('Flatworld is aimed and played to peace by touch, and the board never moves', async ({
  app,
  page,
}) => {
  await app.visit('/flatworld?seed=42');
  const box = await boardBox(app, 'Safe squares', 'Wait at hits');
  await app.square(1, 1).tap();
  await expect(app.status).toContainText('Placed Roundy 8');
  await expect(page.locator('.faller')).toBeHidden();
  await app.button('Aim').tap();
  await app.square(1, 1).tap();
  await app.square(1, 3).tap();
  await expect(app.status).toContainText('Aiming Roundy 8 south');
  await expect(page.locator('.faller')).toBeVisible();
  expect(await boardBox(app, 'Roll')).toEqual(box);
  await app.square(1, 1).tap();
  await app.button('Aim').tap();
  await expect(app.status).toContainText('fell');
  while (!(await app.status.innerText()).includes('at peace')) {
    await page.getByRole('gridcell', { name: 'unhappy' }).first().tap();
    await expect(app.status).toContainText('hit');
    await expect(app.status).toContainText('fell');
  }
  expect(await boardBox(app, 'Play another world')).toEqual(box);
});

test('on its side, a phone shows the board beside its status and controls', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await app.visit('/safari?seed=42');
  await boardBox(app, 'Random', 'Check');
  await app.visit('/flatworld?seed=42');
  await boardBox(app, 'Safe squares', 'Wait at hits');
});

test('the form and the history slide in, and out again after use', async ({ app, page }) => {
  await app.visit('/safari?seed=42');
  await expect(app.history).toBeHidden();
  await app.button('Set-up and history').tap();
  await expect(app.history.getByRole('listitem')).toBeInViewport();
  await app.field('Height').fill('3');
  await app.button('New game').tap();
  await expect(app.history).toBeHidden();
  await expect(page.getByRole('gridcell')).toHaveCount(30);
});

test('a pinch zooms a large board and chooses nothing', async ({ app, page, context }) => {
  await app.visit('/safari?seed=42&size=200');
  const status = await app.status.innerText();
  const session = await context.newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...xs: number[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: xs.map((x, id) => ({ x, y: 350, id })),
    });
  await touch('touchStart', 180, 200);
  for (const spread of [30, 70, 140]) await touch('touchMove', 180 - spread, 200 + spread);
  await touch('touchEnd');
  await expect(page.getByRole('grid').locator('.drawing text').first()).toBeAttached();
  expect(await app.status.innerText()).toBe(status);
  await page.getByRole('grid').tap();
  await expect(app.status).not.toHaveText(status);
});
