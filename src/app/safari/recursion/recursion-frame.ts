import { COMPASS, Cell, cellAt, neighbourOf, sameCell } from '@engine/grid';
import { Board, animalAt, formatCell, sizeOf } from '@engine/safari/board';
import { Conquest, DEPTH_BUDGET } from '@engine/safari/conquest';
import { describeCount } from '@engine/safari/text/narration';
import { Step, Trace, conquestAt, pathAt, stepAt } from '@engine/safari/trace/trace';
import { counted, formatNumber } from '@engine/wording';

/** Everything that the page shows of one step of the recursion. */
export interface RecursionFrame {
  readonly board: Board;
  readonly step: Step;
  /** Cell indices, from the current cell back to the start. */
  readonly path: readonly number[];
  readonly conquest: Conquest;
  readonly narration: string;
}

export function recursionFrame(trace: Trace, number: number): RecursionFrame {
  const step = stepAt(trace, number);
  const path = pathAt(trace, number);
  const conquest = conquestAt(trace, number);
  const { board } = trace;
  const start = cellAt(sizeOf(board), path[path.length - 1]);
  const ending =
    number === trace.steps.length - 1 ? ` Done. ${describeCount(conquest.count)}.` : '';
  return { board, step, path, conquest, narration: narrate(board, step, start) + ending };
}

export function formatCall(cell: Cell): string {
  return `conquerFrom(${formatCell(cell)})`;
}

function narrate(board: Board, step: Step, start: Cell): string {
  const nameAt = (cell: Cell): string => animalAt(board, cell).name;
  const [attacker, call] = [nameAt(start), formatCall(step.cell)];
  if (step.kind === 'called') {
    if (step.caller)
      return `The ${attacker} defeats the ${nameAt(step.cell)}, so ${formatCell(step.caller)} calls ${call}.`;
    return sameCell(step.cell, start)
      ? `The first call is ${call}: the ${attacker} has its own cell.`
      : `The stack is empty, so a cell that was set aside has its turn: ${call}.`;
  }
  if (step.kind === 'returned') {
    const to = step.caller ? ` to ${formatCell(step.caller)}` : '';
    return `${call} has tried all round, and returns ${counted(step.count, 'cell')}${to}.`;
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
