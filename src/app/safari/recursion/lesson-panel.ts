import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  input,
  viewChild,
} from '@angular/core';
import { COMPASS, Cell, DIRECTIONS, cellAt, neighboursOf, sameCell } from '@engine/grid';
import { sizeOf } from '@engine/safari/board';
import { fightAt } from '@engine/safari/trace/fight';
import { OBSTACLES, Step, countAt, setsAside } from '@engine/safari/trace/trace';
import { formatNumber } from '@engine/wording';
import { LessonLegend } from './lesson-legend';
import { LessonOptions } from './lesson-options';
import { RecursionFrame, formatCall } from './recursion-frame';

interface Line {
  readonly text: string;
  /** The kinds of step at which it lights up. */
  readonly kinds: readonly Step['kind'][];
  /** Whether it is one of the three tests that a neighbour can fail. */
  readonly isTest?: boolean;
  readonly standsApart?: boolean;
}

/** The two functions of `conquest.ts`. A browser test holds them equal to it. */
const CODE: readonly Line[] = [
  { text: 'conquerFrom(cell) {', kinds: ['called'] },
  { text: '  take(cell);', kinds: ['called'] },
  { text: '  let count = 1;', kinds: ['called'] },
  { text: '  for (const neighbour of neighboursOf(cell)) {', kinds: OBSTACLES },
  { text: '    if (!canTake(neighbour)) continue;', kinds: OBSTACLES },
  { text: '    count += conquerFrom(neighbour);', kinds: ['calls', 'adds', 'set-aside'] },
  { text: '  }', kinds: ['returned'] },
  { text: '  return count;', kinds: ['returned'] },
  { text: '}', kinds: ['returned'] },
  { text: 'canTake(cell) {', kinds: [], standsApart: true },
  { text: '  if (!isOnBoard(cell)) return false;', kinds: ['edge'], isTest: true },
  { text: '  if (isTaken(cell)) return false;', kinds: ['taken'], isTest: true },
  { text: '  const other = animalAt(board, cell);', kinds: [] },
  {
    text: '  return attacker.defeats(other);',
    kinds: ['own-kind', 'stronger', 'calls', 'set-aside'],
    isTest: true,
  },
  { text: '}', kinds: [] },
];

/** The recursion beside its board: the code, the open calls with their counts, and the options. */
@Component({
  selector: 'app-lesson-panel',
  imports: [LessonLegend, LessonOptions],
  templateUrl: './lesson-panel.html',
  styleUrl: './lesson-panel.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonPanel {
  /** Null while there is no trace. The panel stays, so that nothing moves when one arrives. */
  readonly frame = input.required<RecursionFrame | null>();
  readonly answer = input.required<string>();

  private readonly list = viewChild.required<ElementRef<Element>>('list');

  protected readonly code = CODE;
  protected readonly formatNumber = formatNumber;

  protected readonly fight = computed(() => {
    const frame = this.frame();
    return frame && fightAt(frame.trace, frame.step);
  });

  protected readonly setsAside = computed(() => {
    const frame = this.frame();
    return frame !== null && setsAside(frame.trace);
  });

  protected readonly calls = computed(() => {
    const frame = this.frame();
    if (!frame) return [];
    const { trace, number, stack, step } = frame;
    const cells = stack.map((index) => cellAt(sizeOf(trace.board), index));
    return cells.map((cell, below) => ({
      depth: step.depth - below,
      name: formatCall(cell),
      count: formatNumber(countAt(trace, cell, number)),
      next: below > 0 ? describeNext(directionTo(cell, cells[below - 1])) : describeTop(step),
    }));
  });

  constructor() {
    // Each step brings the current call back into sight, however far down the stack was read.
    afterRenderEffect(() => this.frame() && this.list().nativeElement.scrollTo(0, 0));
  }
}

/** Where the call on top of the stack will go on. */
function describeTop(step: Step): string {
  if (step.kind === 'returned') return 'returns';
  return describeNext(step.kind === 'called' ? -1 : DIRECTIONS.indexOf(step.direction));
}

/** Where a call goes on after the direction with this index. It is spelled out, as W is a Wolf. */
function describeNext(tried: number): string {
  const next = DIRECTIONS.at(tried + 1);
  return `next: ${next ? COMPASS[next].name : 'return'}`;
}

function directionTo(cell: Cell, neighbour: Cell): number {
  return neighboursOf(cell).findIndex((other) => sameCell(other, neighbour));
}
