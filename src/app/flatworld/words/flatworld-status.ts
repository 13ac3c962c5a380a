import { Roll, fallerOf, nthHit, planRoll } from '@engine/flatworld/roll';
import {
  countRoundies,
  describeEvent,
  describeFall,
  describeHit,
} from '@engine/flatworld/text/narration';
import { formatSquare } from '@engine/flatworld/world';
import { COMPASS } from '@engine/grid';
import { latestEvent } from '@engine/history';
import { counted, formatNumber } from '@engine/wording';
import { Aim, FlatworldState, Shown, isRolling, latestRoll } from '../state/flatworld.state';
import { isSolving, mainGoal } from '../state/solver.state';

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
  if (state.controls.aim) return describeAim(state.shown, state.controls.aim);
  if (state.solver.task === 'finish' && state.playback.playing)
    return { news: 'Playing out the best line…', advice: '' };
  const event = latestEvent(state.game.history);
  const news = event ? `${roll ? describeFall(roll) : describeEvent(event)}.` : '';
  return { news, advice: advise(state) };
}

function describeStep(roll: Roll, step: number): string {
  return step === 0
    ? `Roundy ${roll.chain[0].id} rolls ${COMPASS[roll.direction].name}.`
    : `${describeHit(nthHit(roll, step))}.`;
}

/** A hint or an aim. It ends by naming the Roundy to select, which is not the one who would fall. */
function describeAim(
  { world }: Shown,
  { square, direction, hinted }: Aim,
): { news: string; advice: string } {
  const roll = direction && planRoll(world, square, direction);
  if (!roll?.ok)
    return { news: `Hint: place Roundy ${world.nextId} at ${formatSquare(square)}.`, advice: '' };
  const [roller, target] = roll.value.chain;
  const way = `Roundy ${roller.id} ${COMPASS[roll.value.direction].name} at Roundy ${target.id}`;
  return {
    news: `${hinted ? 'Hint: roll' : 'Aiming'} ${way}, and Roundy ${fallerOf(roll.value).id} would fall.`,
    advice: `Select Roundy ${roller.id} to roll it.`,
  };
}

function advise(state: FlatworldState): string {
  const { world, unhappy } = state.shown;
  if (isSolving(state.solver)) return state.playback.playing ? 'Solving…' : 'The Solve is paused.';
  if (state.solver.task) return 'Searching for the best line…';
  if (state.controls.editing)
    return 'Pick or drag over free squares to add Roundies, or over Roundies to remove them.';
  if (world.awaitingPlacement) return `Place Roundy ${world.nextId} on a free square.`;
  if (unhappy.length > 0)
    return `${countRoundies(unhappy.length)} are unhappy. Pick one to roll it, or drag it to aim.`;
  return `The world is at peace: ${countRoundies(world.roundies.length)} survived.${judge(state)}`;
}

/** The survivors against the target, or against par where nobody was to be placed. */
function judge({ game, shown, solver }: FlatworldState): string {
  const goal = mainGoal(solver, game.history);
  if (!goal) return '';
  const saved = shown.world.roundies.length;
  const short = goal.survivors - saved;
  const name = !goal.optimal ? 'the best line found' : solver.target ? 'the target' : 'par';
  if (short < 0) return ` That beats ${name}!`;
  if (short === 0 && !goal.optimal) return ` That equals ${name}.`;
  if (short === 0)
    return ` That is par${solver.target ? ' and the target' : ''}: nobody can do better.`;
  const par = solver.par?.optimal && solver.par.survivors === saved ? 'par, but ' : '';
  return ` That is ${par}${counted(short, 'survivor')} short of ${name}, ${formatNumber(goal.survivors)}.`;
}
