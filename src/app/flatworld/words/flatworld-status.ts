import { Roll, fallerOf, nthHit, planRoll } from '@engine/flatworld/roll';
import {
  countRoundies,
  describeEvent,
  describeFall,
  describeHit,
} from '@engine/flatworld/text/narration';
import { COMPASS } from '@engine/grid';
import { latestEvent } from '@engine/history';
import { counted, formatNumber } from '@engine/wording';
import { Aim, FlatworldState, isRolling, latestRoll } from '../state/flatworld.state';

/**
 * The status line: what just happened, then what to do next. They are apart so that a change of
 * advice does not have the event announced again.
 */
export function flatworldStatus(state: FlatworldState): { news: string; advice: string } {
  const roll = latestRoll(state.game);
  if (roll && isRolling(state.playback)) {
    const { step, playing } = state.playback;
    return {
      news: describeStep(roll, step),
      advice: playing || state.controls.refusal ? '' : 'Paused: resume or step on.',
    };
  }
  if (state.controls.refusal) return { news: '', advice: '' };
  if (state.controls.aim) return describeAim(state, state.controls.aim);
  if (state.solver.task === 'finish') return { news: 'Playing out the best line…', advice: '' };
  const event = latestEvent(state.game.history);
  const news = event ? `${roll ? describeFall(roll) : describeEvent(event)}.` : '';
  return { news, advice: advise(state) };
}

function describeStep(roll: Roll, step: number): string {
  return step === 0
    ? `Roundy ${roll.chain[0].id} rolls ${COMPASS[roll.direction].name}.`
    : `${describeHit(nthHit(roll, step))}.`;
}

/** `Roundy 1 south-east at Roundy 3, and Roundy 6 would fall`. */
function describePreview(roll: Roll): string {
  const [roller, target] = roll.chain;
  const way = `Roundy ${roller.id} ${COMPASS[roll.direction].name} at Roundy ${target.id}`;
  return `${way}, and Roundy ${fallerOf(roll).id} would fall`;
}

function describeAim(
  { shown, controls: { tool } }: FlatworldState,
  aim: Aim,
): { news: string; advice: string } {
  const roll = planRoll(shown.world, aim.square, aim.direction);
  if (!roll.ok) throw new Error(`An aim was kept that cannot be rolled: ${roll.message}`);
  return {
    news: `${aim.hinted ? 'Hint: roll' : 'Aiming'} ${describePreview(roll.value)}.`,
    advice: tool === 'aim' ? 'Pick another target, or roll.' : 'Select it to roll.',
  };
}

function advise(state: FlatworldState): string {
  const { world, unhappy } = state.shown;
  const { task, best } = state.solver;
  const { tool } = state.controls;
  if (task) return best ? 'Solving…' : 'Searching for the best line…';
  if (tool === 'edit') return 'Pick a free square to add a Roundy, or a Roundy to remove it.';
  if (world.awaitingPlacement) return `Place Roundy ${world.nextId} on a free square.`;
  if (unhappy.length === 0) {
    return `The world is at peace: ${countRoundies(world.roundies.length)} survived.${judge(state)}`;
  }
  const action = tool === 'aim' ? 'Pick one to aim it.' : 'Pick one to roll it.';
  return `${countRoundies(unhappy.length)} are unhappy. ${action}`;
}

function judge({ shown: { world }, solver: { par } }: FlatworldState): string {
  if (!par) return '';
  const short = par.survivors - world.roundies.length;
  const goal = par.optimal ? 'par' : 'the best line found';
  if (short < 0) return ` That beats ${goal}!`;
  if (short === 0)
    return par.optimal ? ' That is par: nobody can do better.' : ` That equals ${goal}.`;
  return ` That is ${counted(short, 'survivor')} short of ${goal}, ${formatNumber(par.survivors)}.`;
}
