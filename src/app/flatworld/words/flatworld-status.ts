import { Roll, fallerOf, nthHit, planRoll } from '@engine/flatworld/roll';
import {
  countRoundies,
  describeEvent,
  describeFall,
  describeHit,
} from '@engine/flatworld/text/narration';
import { World, formatSquare } from '@engine/flatworld/world';
import { COMPASS } from '@engine/grid';
import { latestEvent } from '@engine/history';
import { counted, formatNumber } from '@engine/wording';
import {
  Aim,
  FlatworldState,
  isRolling,
  isSolving,
  latestRoll,
  outlookOf,
} from '../state/flatworld.state';

/** The two are apart so that a change of advice does not have the news announced again. */
interface Status {
  readonly news: string;
  readonly advice: string;
}

/** The status line: what just happened, then what to do next. */
export function flatworldStatus(state: FlatworldState): Status {
  const { game, shown, playback, controls, solver } = state;
  const roll = latestRoll(game);
  if (roll && isRolling(playback)) {
    const advice = playback.playing || controls.refusal ? '' : 'Paused: resume or step on.';
    return { news: describeStep(roll, playback.step), advice };
  }
  if (controls.refusal) return { news: '', advice: '' };
  if (controls.aim) return describeAim(shown.world, controls.aim);
  const isFinishing = solver.task === 'finish' && playback.playing;
  if (isFinishing) return { news: 'Playing out the best line…', advice: '' };
  const event = latestEvent(game.history);
  const news = event ? `${roll ? describeFall(roll) : describeEvent(event)}.` : '';
  return { news, advice: advise(state) };
}

function describeStep(roll: Roll, step: number): string {
  return step === 0
    ? `Roundy ${roll.chain[0].id} rolls ${COMPASS[roll.direction].name}.`
    : `${describeHit(nthHit(roll, step))}.`;
}

/** A hint or an aim. It ends by naming the Roundy to select, which is not the one who would fall. */
function describeAim(world: World, { square, direction, hinted }: Aim): Status {
  const roll = direction && planRoll(world, square, direction);
  if (!roll?.ok) {
    return { news: `Hint: place Roundy ${world.nextId} at ${formatSquare(square)}.`, advice: '' };
  }
  const [roller, target] = roll.value.chain;
  const way = `Roundy ${roller.id} ${COMPASS[roll.value.direction].name} at Roundy ${target.id}`;
  return {
    news: `${hinted ? 'Hint: roll' : 'Aiming'} ${way}, and Roundy ${fallerOf(roll.value).id} would fall.`,
    advice: `Select Roundy ${roller.id} to roll it.`,
  };
}

function advise(state: FlatworldState): string {
  const { world, unhappy } = state.shown;
  if (isSolving(state)) return state.playback.playing ? 'Solving…' : 'The Solve is paused.';
  if (state.solver.task) return 'Searching for the best line…';
  if (state.controls.editing) {
    return 'Pick or drag over free squares to add Roundies, or over Roundies to remove them.';
  }
  if (world.awaitingPlacement) return `Place Roundy ${world.nextId} on a free square.`;
  if (unhappy.length > 0) {
    return `${countRoundies(unhappy.length)} are unhappy. Pick one to roll it, or drag it to aim.`;
  }
  return `The world is at peace: ${countRoundies(world.roundies.length)} survived.${judge(state)}`;
}

/** The survivors against the target, or against par where nobody was to be placed. */
function judge(state: FlatworldState): string {
  const { goal, goalName, par } = outlookOf(state);
  if (!goal) return '';
  const saved = state.shown.world.roundies.length;
  const short = goal.survivors - saved;
  const name = goal.optimal
    ? { target: 'the target', par: 'par' }[goalName]
    : 'the best line found';
  if (short < 0) return ` That beats ${name}!`;
  if (short === 0 && !goal.optimal) return ` That equals ${name}.`;
  const andTarget = goalName === 'target' ? ' and the target' : '';
  if (short === 0) return ` That is par${andTarget}: nobody can do better.`;
  const atPar = par?.optimal && par.survivors === saved ? 'par, but ' : '';
  return ` That is ${atPar}${counted(short, 'survivor')} short of ${name}, ${formatNumber(goal.survivors)}.`;
}
