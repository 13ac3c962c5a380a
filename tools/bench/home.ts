// The home page in Chromium, with few games and with many.
import { printSavedGame } from '@engine/saved-game';
import { Browser, Page } from '@playwright/test';
import { square } from './inputs';
import { printComparison, printHeading } from './report';
import { withServedApp } from './served-app';
import { median } from './timing';

const [FEW, MANY] = [10, 1000];
const LOADS = 9;

export function benchHome(): Promise<void> {
  return withServedApp(async (browser, origin) => {
    const pages = [await homeWith(MANY, browser, origin), await homeWith(FEW, browser, origin)];
    const times = pages.map((): number[] => []);
    for (let load = 0; load < LOADS; load++) {
      for (const [side, page] of pages.entries()) times[side].push(await timeToPaint(page));
    }
    const [measured, baseline] = times.map(median);
    printHeading(`The home page in Chromium ${browser.version()}`, '1,000 games', '10 games');
    printComparison({
      work: 'Load until ten thumbnails are painted',
      measured,
      baseline,
      target: 2,
    });
  });
}

/** A browser with this many played games. They come in as an earlier release's records do. */
async function homeWith(count: number, browser: Browser, origin: string): Promise<Page> {
  const records = Array.from({ length: count }, (_, index) => {
    const setup = { seed: `game-${index}`, size: square(10) };
    const moves = [{ type: 'choose', cell: { row: 1, column: 1 } } as const];
    const game = JSON.parse(printSavedGame({ puzzle: 'safari', setup, moves, cursor: 1 }));
    return { name: `gridworlds.game.${index}`, value: JSON.stringify({ savedAt: index, game }) };
  });
  const page = await browser.newPage({
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [{ origin, localStorage: records }] },
  });
  await page.goto(origin);
  await page.getByRole('link', { name: `game-${count - 1}` }).waitFor({ timeout: 120_000 });
  return page;
}

/** From the start of a reload until the first rows have their pictures and a frame is out. */
async function timeToPaint(page: Page): Promise<number> {
  await page.reload({ waitUntil: 'commit' });
  return page.evaluate(async (rows) => {
    const pictures = (): SVGImageElement[] =>
      Array.from(document.querySelectorAll<SVGImageElement>('app-game-row image[href]'));
    while (pictures().length < rows) await new Promise(requestAnimationFrame);
    const decode = ({ href }: SVGImageElement): Promise<void> =>
      Object.assign(new Image(), { src: href.baseVal }).decode();
    await Promise.all(pictures().map(decode));
    await new Promise(requestAnimationFrame);
    return performance.now();
  }, FEW);
}
