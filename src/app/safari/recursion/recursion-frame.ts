import { COMPASS, Cell, cellAt, neighbourOf } from '../../../engine/grid';
import { animalAt, formatCell } from '../../../engine/safari/board';
import { Conquest, DEPTH_BUDGET } from '../../../engine/safari/conquest';
import { describeCount } from '../../../engine/safari/narration';
import { Step, Trace } from '../../../engine/safari/trace';
import { counted, formatNumber } from '../../../engine/wording';

/** Everything that the page shows of one step of the recursion. */
export interface RecursionFrame {
  readonly trace: Trace;
  readonly step: Step;
  /** Cell indices, from the current cell back to the start. */
  readonly path: readonly number[];
  readonly conquest: Conquest;
  readonly narration: string;
}

export function recursionFrame(trace: Trace, number: number): RecursionFrame {
  const step = trace.stepAt(number);
  const path = trace.pathAt(number);
  const conquest = trace.conquestAt(number);
  const start = cellAt(trace.size, path[path.length - 1]);
  const ending = number === trace.last ? ` Done. ${describeCount(conquest.count)}.` : '';
  return { trace, step, path, conquest, narration: narrate(trace, step, start) + ending };
}

export function formatCall(cell: Cell): string {
  return `conquerFrom(${formatCell(cell)})`;
}

function narrate(trace: Trace, step: Step, start: Cell): string {
  const nameAt = (cell: Cell): string => animalAt(trace.board, cell).name;
  const [attacker, call] = [nameAt(start), formatCall(step.cell)];
  if (step.kind === 'called') {
    if (!step.caller) return `The first call is ${call}: the ${attacker} has its own cell.`;
    return step.depth === 1
      ? `The stack is empty, so a cell that was set aside has its turn: ${call}.`
      : `The ${attacker} defeats the ${nameAt(step.cell)}, so ${formatCell(step.caller)} calls ${call}.`;
  }
  if (step.kind === 'returned') {
    const caller = step.depth > 1 && trace.parentOf(step.cell);
    const to = caller ? ` to ${formatCell(caller)}` : '';
    return `${call} has tried all eight neighbours and returns ${counted(step.count, 'cell')}${to}.`;
  }

  const neighbour = neighbourOf(step.cell, step.direction);
  const looks = `${formatCell(step.cell)} looks ${COMPASS[step.direction].name}:`;
  switch (step.kind) {
    case 'edge':
      return `${looks} that is the edge of the board.`;
    case 'taken':
      return `${looks} ${formatCell(neighbour)} is already taken.`;
    case 'own-kind':
      return `${looks} ${formatCell(neighbour)} holds a ${attacker}, its own kind.`;
    case 'stronger':
      return `${looks} the ${nameAt(neighbour)} at ${formatCell(neighbour)} is stronger than the ${attacker}.`;
    case 'set-aside':
      return `${looks} ${formatCell(neighbour)} is taken, but set aside, as the stack is ${formatNumber(DEPTH_BUDGET)} deep.`;
  }
}
