// The built app in Chromium, served by the executable.
import { Cell, cellAt } from '@engine/grid';
import { animalAt, randomBoard } from '@engine/safari/board';
import { conquer } from '@engine/safari/conquest';
import { counted } from '@engine/wording';
import { Browser, Page } from '@playwright/test';
import { SEED, square } from './inputs';
import { printComparison, printHeading } from './report';
import { withServedApp } from './served-app';
import { median } from './timing';

const CLICKS = 21;
const CHOICES = 200;
const TRANSFER_BUDGET_KB = 270;

export function benchBrowser(): Promise<void> {
  return withServedApp(async (browser, origin) => {
    const open = (address: string): Promise<Page> => openPage(browser, `${origin}${address}`);
    printHeading(`In Chromium ${browser.version()}`, 'measured', 'against');

    const small = await medianClick(await open(`/safari?seed=${SEED}&size=10`), 10);
    const large = await medianClick(await open(`/safari?seed=${SEED}&size=1000`), 1000);
    printComparison({
      work: 'Click to paint, 1,000×1,000 to 10×10',
      measured: large,
      baseline: small,
      target: 5,
    });

    const [first, last] = await heapGrowth(await open(`/safari?seed=${SEED}&size=1000`));
    printComparison({
      work: `Heap after ${CHOICES} choices to after one`,
      measured: last,
      baseline: first,
      target: 2,
      unit: 'MB',
    });

    for (const puzzle of ['safari', 'flatworld']) {
      const measured = await transferred(await open(`/${puzzle}`));
      printComparison({
        work: `Transfer to a playable /${puzzle}`,
        measured,
        baseline: TRANSFER_BUDGET_KB,
        target: 1,
        unit: 'kB',
      });
    }

    await benchCrowd(await open(`/flatworld?seed=${SEED}&size=1000&roundies=9999`));
  });
}

/** A skipped Solve of 10,000 Roundies and the reload of that game, beside the search for its line. */
async function benchCrowd(page: Page): Promise<void> {
  const timed = async (act: () => Promise<unknown>, text: string): Promise<number> => {
    const start = performance.now();
    await act();
    await page.getByText(text).first().waitFor({ timeout: 120_000 });
    return performance.now() - start;
  };
  const baseline = await timed(() => page.keyboard.press('s'), 'Placed Roundy');
  const solve = await timed(() => page.keyboard.press('k'), 'survived');
  const reload = await timed(() => page.reload(), 'survived');
  printComparison({
    work: 'Skipped Solve of 10,000, to their search',
    measured: solve,
    baseline,
    target: 1,
  });
  printComparison({
    work: 'Reload of that game, to their search',
    measured: reload,
    baseline,
    target: 1,
  });
}

async function openPage(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.getByRole('grid').waitFor();
  return page;
}

/** Clicks Lions only, whose conquests are the largest, and checks every count on the page. */
async function medianClick(page: Page, side: number): Promise<number> {
  const size = square(side);
  const board = randomBoard(SEED, size);
  const lions = Array.from({ length: 100 }, (_, index) => cellAt(size, index)).filter(
    (cell) => animalAt(board, cell).name === 'Lion',
  );
  const times: number[] = [];
  for (let click = 0; click < CLICKS; click++) {
    const cell = lions[click % lions.length];
    const { time, status } = await clickToPaint(page, cell);
    const expected = counted(conquer(board, cell).count, 'cell');
    if (!status.includes(expected)) throw new Error(`The page says "${status}", not ${expected}.`);
    times.push(time);
  }
  return median(times);
}

/** From the click until the new status is rendered, its bitmaps are decoded and a frame is out. */
function clickToPaint(page: Page, cell: Cell): Promise<{ time: number; status: string }> {
  return page.getByRole('grid').evaluate(async (grid, { row, column }) => {
    const status = document.querySelector('[role=status]') ?? document.body;
    const toScreen = grid.querySelector<SVGGElement>('.drawing')?.getScreenCTM() ?? undefined;
    const { x, y } = new DOMPoint(column - 0.5, row - 0.5).matrixTransform(toScreen);
    // A MouseEvent would round its position, and a cell can be narrower than a pixel.
    // With a count of 0, quick clicks on such cells are not taken for a double tap.
    const event = Object.assign(new Event('click'), { clientX: x, clientY: y, detail: 0 });
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await new Promise((changed, fail) => {
      setTimeout(() => fail(new Error(`A click on [${row},${column}] changed nothing.`)), 10_000);
      new MutationObserver(changed).observe(status, { subtree: true, characterData: true });
      grid.dispatchEvent(event);
    });
    await Promise.all(
      Array.from(document.querySelectorAll<SVGImageElement & HTMLImageElement>('image'), (image) =>
        image.decode(),
      ),
    );
    await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return { time: performance.now() - start, status: status.textContent ?? '' };
  }, cell);
}

/** Megabytes in use after a collection, typed arrays included: after one choice, and after all. */
async function heapGrowth(page: Page): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  const heaps: number[] = [];
  for (let choice = 1; choice <= CHOICES; choice++) {
    await clickToPaint(page, { row: choice, column: 500 });
    if (choice !== 1 && choice !== CHOICES) continue;
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    heaps.push((usedSize + backingStorageSize) / 1e6);
  }
  return heaps;
}

/** Kilobytes on the wire, headers included, with an empty cache. The typeface blocks nothing. */
function transferred(page: Page): Promise<number> {
  return page.evaluate(() =>
    performance
      .getEntries()
      .filter(({ name }) => !name.endsWith('.woff2'))
      .reduce(
        (sum, entry) =>
          sum + (entry instanceof PerformanceResourceTiming ? entry.transferSize / 1000 : 0),
        0,
      ),
  );
}
