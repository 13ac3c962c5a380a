import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Cell, DIRECTIONS, cellAt, neighboursOf, sameCell } from '@engine/grid';
import { sizeOf } from '@engine/safari/board';
import { LESSONS } from '@engine/safari/trace/lessons';
import { OBSTACLES, Step, countAt } from '@engine/safari/trace/trace';
import { formatNumber } from '@engine/wording';
import { PreferenceToggle } from '../../ui/preferences/preference-toggle';
import { RecursionFrame, formatCall } from './recursion-frame';

/** The engine's `conquerFrom`, line by line, with the kinds of step at which each lights up. */
const CODE: readonly { text: string; kinds: readonly Step['kind'][] }[] = [
  { text: 'conquerFrom(cell) {', kinds: ['called'] },
  { text: '  take(cell);', kinds: ['called'] },
  { text: '  let count = 1;', kinds: ['called'] },
  { text: '  for (const neighbour of neighboursOf(cell)) {', kinds: OBSTACLES },
  { text: '    if (!canTake(neighbour)) continue;', kinds: OBSTACLES },
  { text: '    count += conquerFrom(neighbour);', kinds: ['calls', 'adds', 'set-aside'] },
  { text: '  }', kinds: ['returned'] },
  { text: '  return count;', kinds: ['returned'] },
  { text: '}', kinds: ['returned'] },
];

/** The recursion beside its board: the code, the open calls with their counts, and the lessons. */
@Component({
  selector: 'app-lesson-panel',
  imports: [PreferenceToggle, RouterLink],
  templateUrl: './lesson-panel.html',
  styleUrl: './lesson-panel.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonPanel {
  readonly frame = input.required<RecursionFrame>();
  readonly answer = input.required<string>();
  readonly presenting = input.required<boolean>();

  protected readonly code = CODE;
  protected readonly lessons = LESSONS;
  protected readonly formatNumber = formatNumber;

  protected readonly calls = computed(() => {
    const { trace, number, path, step } = this.frame();
    const cells = path.slice(0, step.depth).map((index) => cellAt(sizeOf(trace.board), index));
    return cells.map((cell, below) => ({
      depth: step.depth - below,
      name: formatCall(cell),
      count: formatNumber(countAt(trace, cell, number)),
      next: below > 0 ? describeNext(directionTo(cell, cells[below - 1])) : describeTop(step),
    }));
  });
}

/** Where the call on top of the stack will go on. */
function describeTop(step: Step): string {
  if (step.kind === 'returned') return 'returns';
  return describeNext(step.kind === 'called' ? -1 : DIRECTIONS.indexOf(step.direction));
}

/** Where a call goes on after the direction with this index. */
function describeNext(tried: number): string {
  return `next: ${DIRECTIONS[tried + 1] ?? 'return'}`;
}

function directionTo(cell: Cell, neighbour: Cell): number {
  return neighboursOf(cell).findIndex((other) => sameCell(other, neighbour));
}
