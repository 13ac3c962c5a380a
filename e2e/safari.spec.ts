import { expect, test } from './support/app';
import { jsonOf, textOf } from './support/cli';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ app }) => app.visit('/safari?seed=42'));

test(
  'a seed gives the same board, cell and result as on the command line',
  { tag: '@main' },
  async ({ app, page }) => {
    await app.visit(`/safari?seed=${encodeURIComponent('é <b>&')}&size=7x4`);
    const { before, after, chosen, conquered } = jsonOf([
      'safari',
      '--seed',
      'é <b>&',
      '--size',
      '7x4',
    ]);
    const letters = (await app.labels()).map((label) => label?.split(': ')[1][0]);
    expect(letters.join('')).toBe(before.join(''));
    await expect(app.cell(chosen.row, chosen.column)).toHaveAccessibleName(/, chosen, conquered$/);
    await expect(app.status).toContainText(`${conquered} cell`);
    const result = page.getByLabel('Board after conquer').locator('.drawing text');
    expect((await result.allTextContents()).join('').replaceAll(' ', '')).toBe(after.join(''));
  },
);

test(
  'the worked example conquers 58 cells, and its printout can be copied',
  { tag: '@main' },
  async ({ app, page }) => {
    await app.button('Worked example').click();
    await expect(app.status).toContainText('58 cells: its own and 57 taken');
    await expect(app.cell(10, 9)).toHaveAccessibleName(
      'Row 10, column 9: Tiger, chosen, conquered',
    );
    await expect(page.getByRole('gridcell', { name: 'conquered' })).toHaveCount(58);
    await expect(app.history).toContainText('Started from the worked example');
    await app.button('Printout').click();
    await expect(app.dialog.getByText('Conquered 58 cells').first()).toBeInViewport();
    await app.button('Copy').click();
    await expect(app.button('Copied')).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain(textOf('example.txt').trim());
  },
);

test(
  'choices are listed, undone, redone and jumped to, and a new one drops the redo tail',
  { tag: '@main' },
  async ({ app, page }) => {
    await app.cell(1, 2).click();
    await expect(app.status).toContainText('A Deer defeats nobody');
    await app.cell(1, 1).click();
    await app.button('Undo').click();
    await expect(app.status).toContainText('[1,2]');
    await page.keyboard.press('Control+Shift+Z');
    await expect(app.status).toContainText('Lion at [1,1]');
    await app.history.getByRole('button', { name: 'Started from seed "42"' }).click();
    await expect(app.status).toContainText('25 cells');
    await app.button('Random cell').click();
    await expect(app.history.getByRole('listitem')).toHaveCount(2);
    await expect(app.button('Redo')).toBeDisabled();
  },
);

test('an edit clears the result, and undo brings it back', async ({ app, page }) => {
  await app.view('Edit').click();
  await app.view('Wolf').click();
  await app.cell(1, 1).click();
  await expect(app.cell(1, 1)).toHaveAccessibleName('Row 1, column 1: Wolf');
  await expect(page.getByRole('gridcell', { name: 'conquered' })).toHaveCount(0);
  await app.button('Undo').click();
  await expect(page.getByRole('gridcell', { name: 'conquered' })).toHaveCount(25);
});

test('the map marks every start that ties for best', { tag: '@main' }, async ({ app, page }) => {
  await app.button('Worked example').click();
  await expect(app.status).toContainText('58 cells');
  await app.view('Map').click();
  await expect(app.status).toContainText('20 starts tie for best');
  for (const name of [/would conquer 81/, /best start/]) {
    await expect(page.getByRole('gridcell', { name })).toHaveCount(20);
  }
  await expect(page.getByRole('grid').locator('.star')).toHaveCount(20);
  for (const cell of ['[1,2]', '[1,3]']) {
    await app.button('★ Best start').click();
    await expect(app.status).toContainText(`${cell} conquers 81 cells`);
  }
});

test('a choice, and an edit that is undone, bring their cell into view', async ({ app, page }) => {
  await app.visit('/safari?seed=42&size=40');
  const board = page.getByRole('grid');
  const shows = (row: number, column: number) =>
    app.cell(row, column).evaluate((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
    });
  await app.view('Edit').click();
  await app.view('Deer').click();
  for (const key of ['+', '+', 'Control+Home', 'Enter', 'Control+End']) await board.press(key);
  await expect(app.status).toContainText('at [1,1]');
  await expect.poll(() => shows(1, 1)).toBe(false);
  await app.button('Undo').click();
  await expect.poll(() => shows(1, 1)).toBe(true);
  await app.button('Random cell').click();
  await expect(app.view('Result')).toBeChecked();
  const [row, column] = (await app.status.innerText()).match(/\d+/g)?.map(Number) ?? [];
  await expect.poll(() => shows(row, column)).toBe(true);
});

test('the board at the start stays untouched, and a click on the board after chooses too', async ({
  app,
  page,
}) => {
  const fills = () =>
    page
      .getByRole('grid')
      .locator('.drawing rect[rx="0.12"]')
      .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('fill')));
  const before = await fills();
  await page.getByLabel('Board after conquer').click({ position: { x: 45, y: 35 } });
  await expect(app.status).toContainText('Lion at [1,1]');
  expect(await fills()).toEqual(before);
  expect(new Set(before).size).toBe(4);
});

test('New game deals a new board, and Restart the same one', async ({ app }) => {
  const dealt = await app.labels();
  await app.cell(1, 1).click();
  await app.button('Restart').click();
  await expect.poll(() => app.labels()).toEqual(dealt);
  await app.button('New game').click();
  await expect(app.field('Seed')).toHaveValue(/^[a-z]{6}-\d\d$/);
  await app.field('Seed').fill('42');
  await app.field('Seed').press('Enter');
  await expect.poll(() => app.labels()).toEqual(dealt);
});
