import { Hint } from '@engine/flatworld/par/hint';
import { formatSquare } from '@engine/flatworld/world';
import { counted } from '@engine/wording';
import { Status } from './status';

/** A hint, and the reason for it in a few words. Only a challenge has a target to fall short of. */
export function describeHint(hint: Hint, marked: string, target = 0): Status {
  const name = hint.optimal ? 'Hint' : 'Hint (not proven)';
  const context = hint.type === 'roll' || !marked ? name : `${name} · ${marked}`;
  const say = (headline: string, detail: string): Status => ({ context, headline, detail });
  const at = `at ${formatSquare(hint.square)}`;
  switch (hint.type) {
    case 'keep':
      return say(`Keep Roundy ${hint.id}`, reasonToKeep(hint.rivals, hint.gains));
    case 'drop': {
      const reason = hint.alone ? 'No best line keeps it' : 'Not with your other marks';
      return say(`Roundy ${hint.id} cannot stay`, `${reason}. Pick it to unmark it`);
    }
    case 'place': {
      const reason = hint.gains ? 'No kept Roundy sees that square' : 'Every free square is seen';
      return say(`Place yours ${at}`, reason);
    }
    case 'roll':
      if (hint.saves < target) {
        return say(
          `${target} is out of reach`,
          `Undo, or save ${hint.saves}: roll Roundy ${hint.id}`,
        );
      }
      return say(
        `Roll Roundy ${hint.id}`,
        `${at}, ${hint.marked ? 'though it is marked' : 'in any direction'}`,
      );
  }
}

function reasonToKeep(rivals: number, gains: boolean): string {
  if (rivals === 0) return 'It sees nobody who could still stay';
  const cost = `Rules out ${counted(rivals, 'other')}`;
  return `${cost} and ${gains ? 'leaves room for yours' : 'is part of a best line'}`;
}
