import { conquerFast } from '@engine/safari/fast/fast-conquest';
import { allDeer, mazeOfColumns, mazeOfRows } from '@engine/testing/boards';
import { LARGEST, bestStartOf } from './inputs';
import { Peer, PythonPeers } from './python-peers';
import { formatFigure, printComparison, printHeading } from './report';
import { race } from './timing';

const PEERS: readonly Peer[] = ['OpenCV', 'scikit-image', 'SciPy'];
const CORNER = { row: 1, column: 1 };

/** One conquest of a million cells, against the fastest of three native flood fills. */
export function benchConquest(): Promise<void> {
  const cases = [
    { work: 'random, from a Lion', target: 1, ...bestStartOf('L', LARGEST) },
    { work: 'random, from a Tiger', target: 1, ...bestStartOf('T', LARGEST) },
    { work: 'a Lion among Deer', target: 3, board: allDeer(LARGEST), cell: CORNER },
    { work: 'maze along the rows', target: 3, board: mazeOfRows(LARGEST), cell: CORNER },
    { work: 'maze along the columns', target: 3, board: mazeOfColumns(LARGEST), cell: CORNER },
  ];
  return PythonPeers.during(async (python) => {
    printHeading('Conquest, 1,000×1,000', 'engine', 'best peer');
    for (const { work, target, board, cell } of cases) {
      python.load(board, cell);
      const { conquered } = conquerFast(board, cell);
      const sides = [];
      for (const peer of PEERS) sides.push(await python.checkedSide(peer, conquered));
      const [measured, ...times] = await race([() => conquerFast(board, cell), ...sides]);
      const note = PEERS.map((peer, index) => `${peer} ${formatFigure(times[index])}`).join(', ');
      printComparison({ work, measured, baseline: Math.min(...times), target, note });
    }
  });
}
