import { randomBoard } from '@engine/safari/board';
import { mapConquests } from '@engine/safari/fast/conquest-map';
import { LARGEST, SEED } from './inputs';
import { PythonPeers } from './python-peers';
import { printComparison, printHeading } from './report';
import { race } from './timing';

/** The count for every start on a million cells, against SciPy's `label` and NumPy. */
export function benchMap(): Promise<void> {
  const board = randomBoard(SEED, LARGEST);
  return PythonPeers.during(async (python) => {
    printHeading('Conquest map, 1,000×1,000', 'engine', 'SciPy');
    python.load(board);
    const scipy = await python.checkedSide('SciPy map', mapConquests(board).counts);
    const [measured, baseline] = await race([() => mapConquests(board), scipy]);
    printComparison({ work: 'random', measured, baseline, target: 1 });
  });
}
