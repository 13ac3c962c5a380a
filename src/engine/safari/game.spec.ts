import { messageOf, valueOf } from '../testing/arbitraries';
import { playSafari, startSafari } from './game';

describe('a game of Safari', () => {
  // These boards are a promise. They were worked out apart from the engine, with NumPy's MT19937.
  it('deals the golden boards', () => {
    expect(startSafari({ seed: '42', size: { width: 10, height: 10 } })).toEqual({
      board: [
        'LDTWDDLLLD',
        'TLWLLLLLTW',
        'DWTLDLLWTT',
        'DLTTWLDWLW',
        'WTTWDDLTWL',
        'TTLLWWTDTL',
        'DWLDDWTLWL',
        'DLTTTDLDLL',
        'LDDDLDWTWL',
        'LWWDTTLDTD',
      ],
      chosen: { row: 10, column: 9 },
    });
    expect(startSafari({ seed: 'café 🦁', size: { width: 5, height: 3 } })).toEqual({
      board: ['LDTDD', 'WTDDD', 'LTTWT'],
      chosen: { row: 3, column: 5 },
    });
  });

  const position = startSafari({ board: ['LT', 'WD'] });
  const cell = { row: 2, column: 1 };

  it('leaves the board alone on a choice, and clears the choice on an edit', () => {
    const chosen = valueOf(playSafari(position, { type: 'choose', cell })).position;
    expect(chosen).toEqual({ board: ['LT', 'WD'], chosen: cell });
    expect(valueOf(playSafari(chosen, { type: 'paint', cell, animal: 'L' })).position).toEqual({
      board: ['LT', 'LD'],
      chosen: null,
    });
  });

  it('paints a stroke as one move, and counts only the cells that change', () => {
    const first = { row: 1, column: 1 };
    const stroke = (animal: string, ...rows: number[]) =>
      playSafari(
        { ...position, chosen: cell },
        { type: 'stroke', cells: rows.map((row) => ({ row, column: 1 })), animal },
      );
    expect(valueOf(stroke('D', 1, 2, 1))).toEqual({
      position: { board: ['DT', 'DD'], chosen: null },
      event: { type: 'painted', count: 2, to: 'D', cell: first, from: 'L' },
    });
    expect(valueOf(stroke('W', 1, 2)).event).toEqual({
      type: 'painted',
      count: 1,
      to: 'W',
      cell: first,
      from: 'L',
    });
    expect(messageOf(stroke('W', 2))).toContain('already holds a Wolf');
    expect(messageOf(stroke('D', 2, 3))).toContain('[3,1] is off');
  });

  it('refuses a cell off the board and an edit that changes nothing', () => {
    const outside = { row: 3, column: 1 };
    expect(messageOf(playSafari(position, { type: 'choose', cell: outside }))).toContain(
      '[3,1] is off',
    );
    expect(messageOf(playSafari(position, { type: 'paint', cell, animal: 'W' }))).toContain(
      'already',
    );
  });
});
