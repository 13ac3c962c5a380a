import { dealChallenge } from '@engine/flatworld/challenge/challenge';
import { randomBoard } from '@engine/safari/board';
import { LARGEST, SEED } from './inputs';
import { formatFigure, printComparison, printHeading } from './report';
import { median, race } from './timing';

const DEALS = 200;

/** The unluckiest deal of a hard challenge, against dealing the largest Safari. */
export async function benchChallenge(): Promise<void> {
  // Each deal is timed once and with no warm-up, as a player meets it.
  const times = Array.from({ length: DEALS }, (_, seed) => {
    const start = performance.now();
    dealChallenge('hard', String(seed));
    return performance.now() - start;
  });
  const [baseline] = await race([() => randomBoard(SEED, LARGEST)]);
  printHeading('Dealing, against a 1,000×1,000 Safari', 'challenge', 'Safari');
  printComparison({
    work: `slowest of ${DEALS} hard deals`,
    measured: Math.max(...times),
    baseline,
    target: 10,
    note: `median ${formatFigure(median(times))}`,
  });
}
