import { Cell } from '@engine/grid';
import { animalOf } from '@engine/safari/animal';
import { Board, animalAt, formatCell } from '@engine/safari/board';
import { conquerFast } from '@engine/safari/fast/fast-conquest';
import { SafariEvent, SafariHistory, SafariPosition, SafariSetup } from '@engine/safari/game';
import { counted } from '@engine/wording';
import { describeSetup } from '../../games/kept-game';
import { Timeline } from '../../puzzle-page/history/timeline';

/** A choice is counted when its row first shows, so opening a long game runs no conquests. */
const descriptions = new WeakMap<object, string>();

function describeChoice(key: object, board: Board, cell: Cell): string {
  const description =
    descriptions.get(key) ??
    `${animalAt(board, cell).name} at ${formatCell(cell)}: ${counted(conquerFast(board, cell).count, 'cell')}`;
  descriptions.set(key, description);
  return description;
}

export function describePaint({ cell, from, to }: SafariEvent & { type: 'painted' }): string {
  return `Painted a ${animalOf(to).name} over the ${animalOf(from).name} at ${formatCell(cell)}`;
}

export function safariTimeline(
  setup: SafariSetup,
  start: SafariPosition,
  entries: SafariHistory['entries'],
): Timeline {
  return {
    detailCounts: new Array<number>(entries.length + 1).fill(0),
    describe({ entry }) {
      if (entry === 0) {
        const choice = start.chosen ? `. ${describeChoice(start, start.board, start.chosen)}` : '';
        return `Started from ${describeSetup(setup)}${choice}`;
      }
      const { event } = entries[entry - 1];
      if (event.type === 'stroked') {
        return `Painted a ${animalOf(event.to).name} on ${counted(event.count, 'cell')}`;
      }
      return event.type === 'painted'
        ? describePaint(event)
        : `Chose the ${describeChoice(event, event.board, event.cell)}`;
    },
  };
}
