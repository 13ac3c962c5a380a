import { readFileSync } from 'node:fs';
import { expect, test } from './support/app';
import { fixture, jsonOf } from './support/cli';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ app }) => app.visit('/safari?seed=42'));

test('a seed gives the same board, cell and result as on the command line', async ({
  app,
  page,
}) => {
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
});

test('the worked example conquers 58 cells, and its printout can be copied', async ({
  app,
  page,
}) => {
  await app.button('Worked example').click();
  await expect(app.status).toContainText('58 cells: its own and 57 taken');
  await expect(app.cell(10, 9)).toHaveAccessibleName('Row 10, column 9: Tiger, chosen, conquered');
  await expect(page.getByRole('gridcell', { name: 'conquered' })).toHaveCount(58);
  await app.button('Printout').click();
  await app.button('Copy').click();
  await expect(app.button('Copied')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain(readFileSync(fixture('example.txt'), 'utf8').trim());
});

test('choices are listed, undone, redone and jumped to, and a new one drops the redo tail', async ({
  app,
  page,
}) => {
  await app.cell(1, 2).click();
  await expect(app.status).toContainText('A Deer defeats nobody');
  await app.cell(1, 1).click();
  await app.button('Undo').click();
  await expect(app.status).toContainText('[1,2]');
  await page.keyboard.press('Control+Shift+Z');
  await expect(app.status).toContainText('Lion at [1,1]');
  await app.history.getByRole('button', { name: 'Started from seed "42"' }).click();
  await expect(app.status).toContainText('25 cells');
  await app.button('Random').click();
  await expect(app.history.getByRole('listitem')).toHaveCount(2);
  await expect(app.button('Redo')).toBeDisabled();
});

test('an edit clears the result, and undo brings it back', async ({ app, page }) => {
  await app.button('Edit').click();
  await app.button('Wolf').click();
  await app.cell(1, 1).click();
  await expect(app.cell(1, 1)).toHaveAccessibleName('Row 1, column 1: Wolf');
  await expect(page.getByRole('gridcell', { name: 'conquered' })).toHaveCount(0);
  await app.button('Undo').click();
  await expect(page.getByRole('gridcell', { name: 'conquered' })).toHaveCount(25);
});

test('the recursion plays, scrubs and steps back, and adds no history', async ({ app, page }) => {
  await app.button('Worked example').click();
  await expect(app.status).toContainText('58 cells');
  await app.button('Recursion').click();
  const stack = page.getByRole('region', { name: 'Call stack' });
  await expect(stack).toContainText('depth 2');
  await page.getByRole('slider', { name: 'Step' }).fill('2');
  await expect(app.status).toHaveText(
    'The Tiger defeats the Deer, so [10,9] calls conquerFrom([9,10]).',
  );
  await expect(stack.getByRole('listitem')).toHaveText([
    /\[9,10\].*just called/,
    /\[10,9\].*waiting/,
  ]);
  await app.button('Step back').click();
  await expect(app.status).toContainText('its own kind');
  await app.button('Skip to the end').click();
  await expect(app.status).toContainText('returns 58 cells');
  await expect(app.history.getByRole('listitem')).toHaveCount(2);
});

test('the map marks the best start', async ({ app }) => {
  await app.button('Worked example').click();
  await expect(app.status).toContainText('58 cells');
  await app.button('Map').click();
  await expect(app.cell(1, 2)).toHaveAccessibleName(/would conquer 81, best start/);
  await app.button('★ Best start').click();
  await expect(app.status).toContainText('[1,2] conquers 81 cells');
});

test('a printout is checked, and its wrong cells are marked', async ({ app, page }) => {
  await app.button('Check').click();
  await app.untilDialogHasFocus();
  const picker = app.dialog.locator('input[type=file]');
  await picker.setInputFiles(fixture('no-diagonals.txt'));
  await expect(app.alert).toContainText(/2 cells differ.*diagonal/);
  await expect(app.dialog.getByRole('gridcell', { name: 'wrong, should be -' })).toHaveCount(2);
  const ids = await page.locator('[id]').evaluateAll((elements) => elements.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
  await app.field('Size').fill('wide');
  await app.field('Size').press('Enter');
  await expect(app.alert).toContainText('wide');
  await expect(app.dialog.getByRole('grid')).toBeHidden();
  await app.field('Size').clear();
  await picker.setInputFiles(fixture('ragged.txt'));
  await expect(app.alert).toContainText(/line 3/i);
  await app.field('Printout').fill(readFileSync(fixture('correct.txt'), 'utf8'));
  await app.dialog.getByRole('button', { name: 'Check' }).click();
  await expect(app.alert).toContainText('Correct');
  await app.button('Play this board').click();
  await expect(app.status).toContainText('14 cells');
});
