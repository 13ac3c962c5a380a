import fc from 'fast-check';
import { areaOf, cellAt } from '../../grid';
import { choices, holds } from '../../testing/arbitraries';
import { allDeer, chequered, mazeOfColumns, mazeOfRows } from '../../testing/boards';
import { Board, randomBoard, sizeOf } from '../board';
import { conquer } from '../conquest';
import { EXAMPLE_BOARD } from '../example';
import { bestStarts, isBestStart, mapConquests } from './conquest-map';

function expectOneConquestPerCell(board: Board): void {
  const size = sizeOf(board);
  const counts = Array.from(
    { length: areaOf(size) },
    (_, index) => conquer(board, cellAt(size, index)).count,
  );
  const most = Math.max(...counts);
  const map = mapConquests(board);
  expect(map.counts.join()).toBe(counts.join());
  expect([map.most, map.best]).toEqual([most, cellAt(size, counts.indexOf(most))]);
  const tied = [...counts.keys()].filter((index) => counts[index] === most);
  expect(bestStarts(map)).toEqual(tied);
  expect([...counts.keys()].filter((index) => isBestStart(map, index))).toEqual(tied);
}

describe('mapConquests', () => {
  it('finds 81 cells from [1,2] in the worked example', () => {
    const { best, most } = mapConquests(EXAMPLE_BOARD);
    expect([most, best]).toEqual([81, { row: 1, column: 2 }]);
  });

  it('equals one conquest per cell on small boards', () => {
    holds(fc.property(choices(9), ({ board }) => expectOneConquestPerCell(board)));
  });

  it('equals one conquest per cell where regions merge late and often', () => {
    expectOneConquestPerCell(randomBoard('merges', { width: 40, height: 25 }));
    for (const shape of [chequered, mazeOfRows, mazeOfColumns]) {
      expectOneConquestPerCell(shape({ width: 13, height: 11 }));
    }
  });

  it('picks the first cell when nobody takes anything', () => {
    expect(mapConquests(['WW', 'WW'])).toEqual({
      counts: Int32Array.of(1, 1, 1, 1),
      best: { row: 1, column: 1 },
      most: 1,
    });
  });

  it('maps a million cells', () => {
    expect(mapConquests(allDeer({ width: 1_000, height: 1_000 })).most).toBe(1_000_000);
  });
});
