// Taps and clicks by position. One that finds its element by role can pass where a finger fails.
import { Locator, Page } from '@playwright/test';
import { App, PHONE, expect, middleOf, test } from './support/app';

/** Clicks each place in turn, 120 ms apart by the events' own clock, with the given counts. */
async function clickFast(page: Page, places: { x: number; y: number }[], counts: number[] = []) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1_000;
  for (const [index, place] of places.entries()) {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await session.send('Input.dispatchMouseEvent', {
        ...place,
        type,
        button: 'left',
        clickCount: counts[index] ?? 1,
        timestamp: start + 0.12 * index,
      });
    }
  }
}

async function pressFast(control: Locator, times: number) {
  await clickFast(control.page(), new Array(times).fill(await middleOf(control)));
}

/** The names of the controls that show, but have something else under their own centre. */
function coveredControls(page: Page) {
  return page.locator('a, button, input, textarea').evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => {
        control.scrollIntoView({ block: 'center' });
        const { x, y, width, height } = control.getClientRects()[0];
        const found = document.elementFromPoint(x + width / 2, y + height / 2);
        const whole = control.closest('mat-form-field') ?? control;
        return width > 1 && !whole.contains(found);
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );
}

const rowsOf = (app: App) => app.history.getByRole('listitem');

test.describe('nothing unseen takes a click', () => {
  const pages = [
    '/',
    '/check',
    '/safari?seed=42',
    '/safari?seed=42&size=40',
    '/safari?seed=42&size=200',
    '/safari?seed=42&size=40&view=recursion&step=9',
    '/flatworld?level=hard&seed=42',
    '/flatworld?seed=my%20seed&size=40x30&roundies=60',
    '/flatworld?seed=42&size=200&roundies=60',
  ];
  const screens = [
    { width: 1280, height: 720 },
    { width: 768, height: 1024 },
    { width: 640, height: 360 },
    PHONE.viewport,
  ];

  for (const address of pages) {
    test(`every control lies under its own centre on ${address}`, async ({ app, page }) => {
      await (address.includes('?') ? app.visit(address) : page.goto(address));
      await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
      if (address.includes('recursion')) await expect(app.button('Next call')).toBeVisible();
      const zoom = page.getByRole('group', { name: 'Zoom', exact: true });
      for (const screen of screens) {
        await page.setViewportSize(screen);
        await expect.poll(() => coveredControls(page), `${screen.width} px`).toEqual([]);
        for (const name of (await zoom.count()) ? ['Zoom in', 'Zoom in', 'Fit'] : []) {
          await zoom.getByRole('button', { name }).press('Enter');
          await page.evaluate(() => new Promise(requestAnimationFrame));
          expect(await coveredControls(page), `${screen.width} px, ${name}`).toEqual([]);
        }
      }
    });
  }

  test('Zoom in and then Fit place nobody', { tag: '@main' }, async ({ app, page }) => {
    await app.visit('/flatworld?seed=my%20seed&size=30x20&roundies=60');
    await pressFast(app.button('Zoom in'), 1);
    await expect(app.button('Fit')).toBeEnabled();
    await pressFast(app.button('Fit'), 1);
    await expect(app.button('Fit')).toBeDisabled();
    await expect(rowsOf(app)).toHaveCount(1);
    expect(await coveredControls(page)).toEqual([]);
  });
});

test.describe('a double tap is two taps on one thing', () => {
  test('it counts once on a square, even where the browser counts 1 and 1', async ({
    app,
    page,
  }) => {
    await app.visit('/flatworld?seed=42');
    const { x, y } = await middleOf(app.square(1, 1));
    await clickFast(page, [
      { x, y },
      { x: x + 9, y: y + 9 },
    ]);
    await expect(rowsOf(app)).toHaveText([/Started/, /Placed/]);
  });

  for (const size of [10, 60]) {
    test(`quick taps on the next cells of ${size}×${size} all count, even where the browser counts on`, async ({
      app,
      page,
    }) => {
      await app.visit(`/safari?seed=42&size=${size}`);
      const { x, y } = await middleOf(app.cell(1, 1));
      const side = (await app.cell(1, 1).boundingBox())?.width ?? 0;
      const places = [0, 1, 2, 3].map((across) => ({ x: x + across * side, y }));
      await clickFast(page, places, [1, 2, 3, 1]);
      await expect(rowsOf(app)).toHaveText([/Started/, /\[1,1]/, /\[1,2]/, /\[1,3]/, /\[1,4]/]);
    });
  }

  test('New game counts once, and Random cell takes every press', async ({ app, page }) => {
    await app.visit('/safari?seed=42');
    await pressFast(app.button('Random cell'), 3);
    await expect(rowsOf(app)).toHaveCount(4);
    await pressFast(app.button('New game'), 2);
    await expect(rowsOf(app)).toHaveCount(1);
    await page.goBack();
    await expect(app.field('Seed')).toHaveValue('42');
  });

  test('its second half does not reach what the first uncovered', async ({ app, page }) => {
    await page.setViewportSize(PHONE.viewport);
    await app.visit('/safari?seed=42');
    await app.button('Set-up and history').click();
    await app.button('Restart').hover();
    await pressFast(app.button('Restart'), 2);
    await app.button('Set-up and history').click();
    await expect(rowsOf(app)).toHaveCount(1);
  });
});

test('a greyed button keeps the focus, and its handler hears nothing', async ({ app, page }) => {
  await app.visit('/safari?seed=42');
  const undo = app.button('Undo');
  const heard = await undo.evaluateHandle((button) => {
    const clicks: Event[] = [];
    button.addEventListener('click', (click) => clicks.push(click));
    return clicks;
  });
  await pressFast(undo, 1);
  await page.keyboard.press('Enter');
  await expect(undo).toBeFocused();
  await app.cell(1, 1).click();
  await undo.click();
  expect(await heard.evaluate((clicks) => clicks.length)).toBe(1);
});

test('a form field takes a click before it has first been drawn', async ({ app, page }) => {
  await app.visit('/flatworld?seed=42');
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const field = document.querySelector<HTMLElement>('app-text-source mat-form-field > div');
      if (field) observer.disconnect();
      field?.click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await page.keyboard.press('o');
  await expect(app.field('Board or saved game')).toBeFocused();
});

test('a drag in Edit paints on the board after as well', async ({ app, page }) => {
  await app.visit('/safari?seed=42');
  await app.view('Edit').click();
  const after = await middleOf(page.getByLabel('Board after conquer'));
  await page.mouse.move(after.x - 100, after.y);
  await page.mouse.down();
  await page.mouse.move(after.x + 100, after.y);
  await page.mouse.up();
  await expect(rowsOf(app)).toHaveText([/Started/, /Painted a Lion on \d cells/]);
});

test('an edit after a jump in Safari’s history lands on the board that is shown', async ({
  app,
}) => {
  await app.visit('/safari?seed=42');
  await app.view('Edit').click();
  await app.cell(1, 2).click();
  await app.history.getByRole('button', { name: 'Started' }).click();
  await expect(app.cell(1, 2)).toHaveAccessibleName(/Deer/);
  await app.view('Wolf').click();
  await app.cell(1, 2).click();
  await expect(app.status).toContainText('Painted a Wolf over the Deer at [1,2]');
});
