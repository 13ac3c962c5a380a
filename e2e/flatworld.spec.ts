import { expect, test } from './support/app';
import { jsonOf } from './support/cli';

test('a whole game is played, watched and undone', async ({ app, page }) => {
  await app.visit('/flatworld?seed=42');
  const dealt = await app.labels();
  const unhappy = page.getByRole('gridcell', { name: 'unhappy' });
  for (const { id, x, z } of jsonOf(['flatworld', '--seed', '42']).roundies) {
    await expect(app.square(x, z)).toHaveAccessibleName(`x ${x}, z ${z}: Roundy ${id}`);
  }
  await app.square(5, 1).click();
  await expect(app.status).toContainText('taken by Roundy 1');
  await app.button('Safe squares').click();
  await expect(app.square(2, 2)).toHaveAccessibleName('x 2, z 2: free, safe');
  await app.square(2, 2).click();
  await expect(unhappy).toHaveCount(7);
  await app.square(2, 2).click();
  await expect(app.status).toContainText('Roundy 8 is happy');

  let rolls = 0;
  while ((await unhappy.count()) > 0) {
    await unhappy.first().click();
    await expect(app.status).toContainText(' hit ');
    await expect(app.status).toContainText(' fell ');
    rolls++;
  }
  await expect(app.status).toContainText(`at peace: ${8 - rolls} Roundies survived`);
  await expect(app.dialog).toBeHidden();
  for (let move = 0; move <= rolls; move++) await page.keyboard.press('Control+Z');
  await app.button('Safe squares').click();
  await expect.poll(() => app.labels()).toEqual(dealt);
});

test.describe('a chain of hits', () => {
  test.beforeEach(({ app }) => app.openChain());

  test('is announced once and in order, and so is a repeated refusal', async ({ app }) => {
    const heard = await app.listen();
    await app.square(1, 1).click();
    await expect(app.status).toContainText('fell');
    const refusal = 'No Roundy stands on (1, 1).';
    for (const times of [1, 2]) {
      await app.square(1, 1).click();
      await expect
        .poll(async () => (await heard()).filter((text) => text === refusal).length)
        .toBe(times);
    }
    expect((await heard()).filter((text) => /^Roundy/.test(text))).toEqual([
      'Roundy 1 rolls south-east.',
      'Roundy 1 hit Roundy 3 at (3, 3).',
      'Roundy 3 hit Roundy 6 at (6, 6).',
      'Roundy 6 fell off the edge.',
    ]);
  });

  test('waits at each hit, refuses clicks meanwhile, and can be revisited', async ({
    app,
    page,
  }) => {
    await app.button('Wait at hits').click();
    await app.square(1, 1).click();
    await expect(app.status).toContainText('Roundy 1 hit Roundy 3');
    await expect(page.locator('.burst')).toBeVisible();
    await app.square(5, 3).click();
    await expect(app.status).toContainText('Resume the playback');
    await app.button('Resume').click();
    await expect(app.status).toContainText('Roundy 3 hit Roundy 6');
    await app.button('Skip to the end').click();
    await expect(app.square(6, 6)).toHaveAccessibleName(/Roundy 3/);
    await app.history.getByRole('button', { name: 'Roundy 1 hit Roundy 3' }).click();
    await expect(app.square(3, 3)).toHaveAccessibleName(/Roundy 1/);
    await expect(app.square(6, 6)).toHaveAccessibleName(/Roundy 6/);
  });

  test('leaves nothing behind when undone during playback', async ({ app, page }) => {
    const before = await app.labels();
    await page.clock.install();
    await app.square(1, 1).click();
    await expect(app.status).toContainText('hit');
    await app.button('Undo').click();
    await page.clock.runFor(10_000);
    expect(await app.labels()).toEqual(before);
    await expect(page.locator('.roller')).toHaveCount(0);
  });

  for (const [reducedMotion, slides] of [
    ['no-preference', true],
    ['reduce', false],
  ] as const) {
    test(`${slides ? 'slides' : 'does not slide'} with motion set to ${reducedMotion}`, async ({
      app,
      page,
    }) => {
      await page.emulateMedia({ reducedMotion });
      const poses = await page.getByRole('grid').evaluateHandle((grid) => {
        const seen = new Set<unknown>();
        const look = () => seen.add(grid.querySelector('.roller')?.getAttribute('transform'));
        new MutationObserver(look).observe(grid, { subtree: true, attributes: true });
        return seen;
      });
      await app.square(1, 1).click();
      await expect(app.status).toContainText('Roundy 3 hit Roundy 6');
      await expect(app.status).toContainText('fell');
      // Three legs, and no roller at all.
      expect((await poses.evaluate((seen) => seen.size)) > 4).toBe(slides);
    });
  }

  test('is previewed under the pointer, and can be aimed elsewhere', async ({ app, page }) => {
    // The import's dialog may have left the focus on the board, and so on Roundy 1.
    await app.square(2, 1).hover();
    await expect(page.locator('.faller')).toHaveCount(0);
    await app.square(3, 3).hover();
    await expect(page.locator('.faller')).toHaveAttribute('transform', /^translate\(4.5 2.5\)/);
    await app.button('Aim').click();
    await app.square(3, 3).click();
    await app.square(4, 4).click();
    await expect(page.locator('.faller')).toHaveAttribute('transform', /^translate\(5.5 5.5\)/);
    await app.button('Roll').click();
    await expect(app.status).toContainText('Roundy 3 hit Roundy 6');
  });
});

test('Solve can be stopped', async ({ app }) => {
  await app.openChain();
  await app.button('Solve').click();
  await app.button('Stop').click();
  await expect(app.status).toContainText('Pick one to roll it');
  await expect(app.history.getByRole('button', { name: 'Rolled' })).toHaveCount(1);
});

test('Solve plays the line that the command line prints, and reaches par', async ({
  app,
  page,
}) => {
  const { solution } = jsonOf(['flatworld', '--seed', '42', '--place', '1,1', '--solve']);
  await app.visit('/flatworld?seed=42');
  await app.square(1, 1).click();
  await expect(page.getByText(`par ${solution.survivors} · within reach`)).toBeVisible();
  await app.button('Hint').click();
  await expect(app.status).toContainText('Hint: roll Roundy');
  await app.button('Solve').click();
  await app.button('Skip to the end').click();
  await expect(app.status).toContainText(`${solution.survivors} Roundies survived. That is par`);
  await expect(app.history.getByRole('button', { name: 'Rolled' })).toContainText(
    solution.rolls.map(({ x, z }: { x: number; z: number }) => `from (${x}, ${z})`),
  );
});
