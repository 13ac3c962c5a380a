import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatCard } from '@angular/material/card';
import { cellAt } from '@engine/grid';
import { animalAt, sizeOf } from '@engine/safari/board';
import { Step } from '@engine/safari/trace/trace';
import { counted, formatNumber } from '@engine/wording';
import { RecursionFrame, formatCall } from './recursion-frame';

const FRAMES_SHOWN = 16;

/** The outline of the function, with the kinds of step that each line stands for. */
const OUTLINE: readonly { text: string; kinds: readonly Step['kind'][] }[] = [
  { text: 'conquerFrom(cell):', kinds: ['called'] },
  { text: '  count = 1', kinds: ['called'] },
  { text: '  for each neighbour, from north:', kinds: [] },
  { text: '    if off the edge: skip', kinds: ['edge'] },
  { text: '    if already taken: skip', kinds: ['taken'] },
  { text: '    if own kind or stronger: skip', kinds: ['own-kind', 'stronger'] },
  { text: '    take the neighbour', kinds: ['set-aside'] },
  { text: '    count += conquerFrom(neighbour)', kinds: [] },
  { text: '  return count', kinds: ['returned'] },
];

/** The open calls of the recursion, and the outline of its code. */
@Component({
  selector: 'app-call-stack',
  imports: [MatCard],
  templateUrl: './call-stack.html',
  styleUrl: './call-stack.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CallStack {
  readonly frame = input.required<RecursionFrame>();

  protected readonly outline = OUTLINE;
  protected readonly counted = counted;
  protected readonly formatNumber = formatNumber;

  protected readonly calls = computed(() => {
    const { board, path, step } = this.frame();
    return path.slice(0, Math.min(step.depth, FRAMES_SHOWN)).map((index, below) => {
      const cell = cellAt(sizeOf(board), index);
      const { name } = animalAt(board, cell);
      const state = below === 0 ? stateOf(step) : 'waiting';
      return { depth: step.depth - below, call: formatCall(cell), note: `${name}, ${state}` };
    });
  });
}

function stateOf(step: Step): string {
  if (step.kind === 'called') return 'just called';
  return step.kind === 'returned'
    ? `returns ${formatNumber(step.count)}`
    : `looks ${step.direction}`;
}
