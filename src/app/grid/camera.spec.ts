import { contains } from '@engine/grid';
import { holds, sizes } from '@engine/testing/arbitraries';
import fc from 'fast-check';
import {
  cellsAlong,
  cellsIn,
  isInView,
  middleOf,
  panned,
  revealing,
  showing,
  viewOf,
  zoomed,
} from './camera';

describe('the camera', () => {
  const frame = { width: 500, height: 400 };
  const board = { width: 1000, height: 1000 };
  const small = { width: 10, height: 10 };
  const centre = { x: 0, y: 0 };
  const close = viewOf(board, frame, { zoom: 100, centre: { x: 300, y: 300 } });

  it('fits a whole board, and zooms only those with small cells', () => {
    expect(viewOf(small, frame, { zoom: 9, centre })).toEqual({
      board: small,
      left: 0,
      top: 0,
      width: 10,
      height: 10,
      scale: 40,
      zoom: 1,
      maxZoom: 1,
    });
  });

  it('opens a thin board zoomed in', () => {
    const view = viewOf({ width: 1000, height: 2 }, frame, null);
    expect([view.scale, view.left]).toEqual([28, 0]);
  });

  it('keeps the anchor of a zoom under the pointer', () => {
    const anchor = { x: 297, y: 303 };
    const closer = viewOf(board, frame, zoomed(close, 1.5, anchor));
    expect((anchor.x - closer.left) * closer.scale).toBeCloseTo(
      (anchor.x - close.left) * close.scale,
    );
    expect((anchor.y - closer.top) * closer.scale).toBeCloseTo(
      (anchor.y - close.top) * close.scale,
    );
  });

  it('drags the board with the finger, as far as its edge', () => {
    expect(viewOf(board, frame, panned(close, { x: 80, y: 0 })).left).toBe(close.left - 2);
    expect(viewOf(board, frame, panned(close, { x: 0, y: 1e6 })).top).toBe(0);
  });

  it('stays still for a cell that shows, and centres on one that does not', () => {
    const edge = { row: 300, column: Math.ceil(close.left + 0.1) };
    expect(viewOf(board, frame, showing(close, edge))).toEqual(close);
    expect(showing(close, { row: 9, column: 700 }).centre).toEqual({ x: 699.5, y: 8.5 });
  });

  it('finds every cell under a fast drag', () => {
    const columns = cellsAlong({ x: 0.5, y: 0.5 }, { x: 4.5, y: 0.5 }).map(({ column }) => column);
    expect([...new Set(columns)]).toEqual([1, 2, 3, 4, 5]);
  });

  it('can reveal any cell, and never shows one that is off the board', () => {
    holds(
      fc.property(sizes(1000), fc.nat(), fc.nat(), (size, row, column) => {
        const cell = { row: (row % size.height) + 1, column: (column % size.width) + 1 };
        const start = viewOf(size, frame, { zoom: Infinity, centre });
        const view = viewOf(size, frame, revealing(start, middleOf(cell)));
        throwUnless(isInView(view, cell)).toBeTrue();
        throwUnless(cellsIn(view).every((shown) => contains(size, shown))).toBeTrue();
      }),
    );
  });
});
