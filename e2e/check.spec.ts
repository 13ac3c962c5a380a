import AxeBuilder from '@axe-core/playwright';
import { App, PHONE, expect, test } from './support/app';
import { textOf } from './support/cli';

const CLASS = Object.entries({
  'student 10.txt': textOf('correct.txt'),
  'student 9.txt': textOf('no-diagonals.txt'),
  '=1+1.txt': textOf('zero-based.txt'),
  '<b>an_essay_with_a_long_name_and_no_spaces.txt': 'Dear teacher',
}).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }));

async function chooseClass({ page, status }: App) {
  await page.locator('input[type=file]').setInputFiles(CLASS);
  await expect(status).toHaveText(
    '4 checked: 1 right, 1 in another notation, 1 wrong, 1 unreadable.',
  );
  return page.getByRole('table', { name: 'Results' });
}

test.beforeEach(({ page }) => page.goto('/check'));

test('a printout gets its verdict, which does not outlive the text', async ({ app }) => {
  await app.field('Printout').fill(textOf('no-diagonals.txt'));
  await app.button('Check').dblclick();
  await expect(app.status).toContainText(/diagonal.*\[4,3\] should have taken \[3,4\]/);
  await app.field('Printout').press('x');
  await expect(app.status).toBeEmpty();
  await expect(app.button('Open in Safari')).toBeHidden();

  await app.field('Printout').fill(textOf('correct.txt'));
  await app.button('Check').click();
  await expect(app.status).toContainText('Correct');
  await app.field('Size').fill('5');
  await expect(app.status).toBeEmpty();
});

test('a paste outside the box is checked too', async ({ app }) => {
  await expect(app.field('Printout')).toBeVisible();
  await app.paste(textOf('correct.txt'));
  await expect(app.status).toContainText('Correct');
  await expect(app.field('Printout')).toHaveValue(textOf('correct.txt'));
});

test('a class gets a table to sort, to open and to save', async ({ app }) => {
  const table = await chooseClass(app);
  const names = table.locator('tbody button[aria-expanded]');
  await expect(names).toHaveText([
    '<b>an_essay_with_a_long_name_and_no_spaces.txt',
    '=1+1.txt',
    'student 9.txt',
    'student 10.txt',
  ]);
  await app.button('Verdict').click();
  await expect(names).toHaveText([
    'student 10.txt',
    '=1+1.txt',
    'student 9.txt',
    '<b>an_essay_with_a_long_name_and_no_spaces.txt',
  ]);

  await app.button('student 9.txt').click();
  await expect(table).toContainText('[4,3] should have taken [3,4]');
  await expect(table.getByRole('img', { name: /result$/ })).toHaveCount(2);

  const { text } = await app.download(() => app.button('Save as CSV').click());
  expect(text).toMatch(
    /^\ufefffile,verdict,.*\r\nstudent 10.txt,right,1,1,.*\r\n'=1\+1.txt,other-notation,/,
  );
});

test('several files dropped on any page are checked', async ({ app }) => {
  await app.visit('/flatworld?seed=42');
  await app.drop(textOf('correct.txt'), 'a.txt', 'b.txt');
  await expect(app.status).toHaveText('2 checked: 2 right.');
});

for (const [colorScheme, device] of [
  ['light', {}],
  ['dark', PHONE],
] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ ...device, colorScheme, contextOptions: { reducedMotion: 'reduce' } });

    test('every state passes axe and fits the width', async ({ app, page }) => {
      test.slow();
      const audit = async () => {
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        expect(
          await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth),
        ).toBe(0);
      };
      await expect(app.button('Try an example')).toBeVisible();
      await audit();
      await app.button('Try an example').click();
      await expect(app.button('Open in Safari')).toBeVisible();
      await audit();
      await chooseClass(app);
      await app.button('student 9.txt').click();
      await audit();
    });
  });
}

test('the example leads to its board in Safari, and is still there after Back', async ({
  app,
  page,
}) => {
  await app.button('Try an example').click();
  await expect(app.status).toContainText('forgets the four diagonal neighbours');
  await app.button('Open in Safari').click();
  await expect(app.cell(4, 2)).toHaveAccessibleName(/Tiger, chosen/);
  await page.goBack();
  await expect(app.field('Printout')).toHaveValue(/^Board at start/);
  await expect(app.status).toContainText('diagonal');
});
