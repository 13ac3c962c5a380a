import { Hint } from '@engine/flatworld/par/hint';
import { formatSquare } from '@engine/flatworld/world';
import { Status } from './status';

/** A hint, in a few words. */
export function describeHint(hint: Hint): Status {
  const context = hint.optimal ? 'Hint' : 'Hint, not proven to be the best';
  const at = `at ${formatSquare(hint.square)}`;
  return hint.type === 'place'
    ? { context, headline: `Place yours ${at}`, detail: '' }
    : { context, headline: `Roll Roundy ${hint.id}`, detail: `${at}, in any direction` };
}
