import { App, expect, test } from './support/app';
import { fixture, jsonOf, textOf } from './support/cli';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'Pacific/Auckland' });

/** Plays the command line's solution by hand. The direction does not matter. */
async function win(app: App, level: string, seed: string) {
  const { solution } = jsonOf(['flatworld', '--level', level, '--seed', seed, '--solve']);
  await expect(app.page.getByText(`Place one more, then save ${solution.survivors}`)).toBeVisible();
  await app.square(solution.place.x, solution.place.z).click();
  for (const { x, z } of solution.rolls) {
    await app.square(x, z).click();
    await app.page.keyboard.press('k');
  }
  await expect(
    app.page.getByText(`Saved ${solution.survivors} of ${solution.survivors}`),
  ).toBeVisible();
}

test('the end names the placement that lost the target, and goes back to it', async ({
  app,
  page,
}) => {
  await app.visit('/flatworld?seed=42');
  await expect(page.getByText('Place one more, then save 5')).toBeVisible();
  await app.square(1, 1).click();
  await app.button('Solve').click();
  await app.button('Skip to the end').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    'Move 1 lost it: Placed Roundy 8 at (1, 1)',
  );
  await expect(app.status).not.toContainText('nobody can do better');
  await app.button('Go back to before that move').click();
  await app.button('Solve').click();
  await app.button('Skip to the end').click();
  await expect(page.getByText('Saved 5 of 5')).toBeVisible();
});

test('today’s challenges follow the player’s date, with wins, help and the streak', async ({
  app,
  page,
}) => {
  const today = page.getByRole('region', { name: 'Today’s challenges' });
  const goHome = () => page.getByRole('link', { name: 'Gridworlds home' }).click();
  // The clocks in Auckland go forward in the night after this day.
  await page.clock.setFixedTime('2027-09-25T23:50:00+12:00');
  await page.goto('/');
  await today.getByRole('link', { name: 'Easy' }).click();
  await expect(page).toHaveURL(/level=easy&seed=2027-09-25/);
  await expect(
    page.getByRole('radio', { name: 'Edit' }).or(app.button('Safe squares')),
  ).toHaveCount(0);
  await win(app, 'easy', '2027-09-25');
  await app.button('Share').click();
  await expect(app.alert).toContainText('copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Flatworld, the easy challenge.* Won: .*\nhttp.*level=easy&seed=2027-09-25$/,
  );

  await app.button('Next challenge').click();
  await expect(page).toHaveURL(/level=medium&seed=2027-09-25/);
  await app.button('Hint').click();
  await expect(app.status).toContainText('Hint: place');
  await page.reload();
  await win(app, 'medium', '2027-09-25');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Won, with help');
  await goHome();
  await expect(today.getByRole('link')).toHaveText([/Easy ✓ Won$/, /Won, with help/, /Hard Play/]);

  await today.getByRole('link', { name: 'Easy' }).click();
  await expect(app.button('Share')).toBeVisible();
  await goHome();
  await page.getByRole('link', { name: 'Play Flatworld' }).click();
  await expect(app.view('Free')).toBeChecked();
  await goHome();

  await page.clock.setFixedTime('2027-09-26T23:59:00+13:00');
  await expect(today).toContainText(/2027-09-26.*Easy Play.*Streak: 1 day$/);
  await today.getByRole('link', { name: 'Easy' }).click();
  await win(app, 'easy', '2027-09-26');
  await page.goto('/');
  await expect(today).toContainText('Streak: 2 days');
  await page.clock.setFixedTime('2027-09-28T00:01:00+13:00');
  await expect(today).toContainText('Streak: 0 days');
});

test('a challenge is the command line’s world, shows threats, and is saved like any game', async ({
  app,
  page,
}) => {
  const { roundies } = jsonOf(['flatworld', '--level', 'hard', '--seed', 'a']);
  await app.visit('/flatworld?seed=a');
  await app.view('Hard').click();
  await app.button('New game').click();
  await expect(page.getByRole('gridcell', { name: 'Roundy' })).toHaveCount(15);
  for (const { id, x, z } of roundies) {
    await expect(app.square(x, z)).toHaveAccessibleName(`x ${x}, z ${z}: Roundy ${id}`);
  }
  await app.square(roundies[0].x, roundies[0].z).hover();
  await expect(page.locator('.threats')).toHaveAttribute('d', /M/);
  await page.getByRole('gridcell', { name: 'free' }).first().click();
  await expect(app.status).toContainText('Placed');
  await expect(page.getByText('16 Roundies · hard challenge')).toBeVisible();
  const { path } = await app.download(() => app.command('Save game file'));
  expect(jsonOf(['flatworld', path]).roundies).toHaveLength(16);
});

test('the link and the files of format version 2 open', async ({ app, page }) => {
  await app.visit(textOf('link.txt', 'format-2').trim());
  await expect(app.history).toContainText(
    /medium challenge "2026-12-25".*Placed Roundy 12 at \(7, 7\)/,
  );
  for (const [name, rows] of [
    ['challenge.json', /hard challenge "2026-12-25".*Placed Roundy 16 at \(7, 3\).*Rolled.*undone/],
    ['safari-stroke.json', /Painted a \w+ on \d+ cells/],
    ['flatworld-stroke.json', /Added \d+ Roundies/],
  ] as const) {
    await app.openFile(fixture(name, 'format-2'));
    await expect(app.history).toContainText(rows);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});
