import { neighbourOf } from '../../grid';
import { Animal } from '../animal';
import { animalAt } from '../board';
import { Step, Trace, startOf } from './trace';

/** A call of `defeats`, as the class hierarchy answers it. */
export interface Fight {
  /** Such as `Tiger.defeats(Lion)`. */
  readonly call: string;
  readonly isWon: boolean;
  /** The class whose method ran. */
  readonly answeredBy: string;
}

/** The fight of a step. A neighbour that is off the board or taken already is never fought. */
export function fightAt(trace: Trace, step: Step): Fight | null {
  if (!('direction' in step) || ['edge', 'taken', 'adds'].includes(step.kind)) return null;
  const attacker = animalAt(trace.board, startOf(trace));
  const other = animalAt(trace.board, neighbourOf(step.cell, step.direction));
  return {
    call: `${attacker.name}.defeats(${other.name})`,
    isWon: attacker.defeats(other),
    answeredBy: classThatAnswers(attacker),
  };
}

/** The build shortens the names of classes, so the one that is inherited from is spelled out. */
function classThatAnswers(animal: Animal): string {
  return Object.hasOwn(Object.getPrototypeOf(animal), 'defeats') ? animal.name : 'Predator';
}
