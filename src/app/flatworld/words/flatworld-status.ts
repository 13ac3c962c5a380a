// What the page says: what to do, or what has just happened.
import { isEdit } from '@engine/flatworld/game';
import { clashesOf } from '@engine/flatworld/marks';
import { Roll, fallerOf, nthHit } from '@engine/flatworld/roll';
import { countRoundies, describeEvent, describeFall } from '@engine/flatworld/text/narration';
import { formatSquare, hasTooFew, roundyAt } from '@engine/flatworld/world';
import { COMPASS } from '@engine/grid';
import { MIN_ROUNDIES } from '@engine/limits';
import { formatNumber } from '@engine/wording';
import { createSelector } from '@ngrx/store';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import { describeOutcome, titleOf } from '../challenge/challenge-words';
import { selectChallenge, selectOutcome } from '../challenge/challenge.selectors';
import { selectMarks } from '../marks/marks.reducer';
import * as solver from '../solver/solver.selectors';
import { selectFlatworldState, selectPresent } from '../state/flatworld.selectors';
import { FlatworldState, isAtPeace, isRolling, latestRoll } from '../state/flatworld.state';
import { describeEnding } from './ending-words';
import { describeHint } from './hint-words';
import { Status } from './status';

/** How many Roundies are marked, and the first two that cannot both be kept. Empty with no marks. */
const selectMarkWords = createSelector(selectMarks, selectPresent, (marks, world) => {
  const count = marks.length > 0 ? `${formatNumber(marks.length)} marked to keep` : '';
  const ids = clashesOf(marks)
    .at(0)
    ?.map((square) => roundyAt(world, square)?.id);
  return { count, whole: ids ? `${count}. Roundies ${ids.join(' and ')} clash` : count };
});

/** What the solver has to say, if it has been asked. */
const selectHelpStatus = createSelector(
  solver.selectRequest,
  solver.selectHint,
  solver.selectIsSolving,
  solver.selectBestLine,
  solver.selectPaused,
  selectFlatworldState,
  selectMarkWords,
  selectChallenge,
  (
    request,
    hint,
    isSolving,
    bestLine,
    paused,
    { game, playback },
    marks,
    challenge,
  ): Status | null => {
    if (request === 'hint' || (isSolving && !bestLine)) {
      return { headline: 'Searching…', detail: 'for the best line' };
    }
    if (!isSolving) return hint && describeHint(hint, marks.count, challenge?.target);
    const roll = request === 'solve' && playback.last > 0 && latestRoll(game);
    const doing = paused ? 'The Solve is paused' : 'Solving…';
    return roll ? { headline: describeFall(roll), detail: doing } : { headline: doing, detail: '' };
  },
);

/** What the player is to do before the placement. Only a challenge sets a goal. */
const selectTask = createSelector(selectChallenge, selectMarkWords, (challenge, marks): Status =>
  challenge
    ? {
        headline: `Save ${challenge.target}`,
        detail: marks.whole || `Mark ${challenge.target - 1} to keep, then place yours`,
      }
    : { headline: 'Place your Roundy', detail: marks.whole || 'on any free square' },
);

/** How the game ended, once the screen shows it. */
const selectResult = createSelector(
  solver.selectEnding,
  selectChallenge,
  selectOutcome,
  (ending, challenge, outcome) =>
    ending &&
    (challenge && outcome
      ? describeOutcome(outcome, ending.saved, challenge)
      : describeEnding(ending)),
);

/** The small line: which challenge it is, and its goal during play; at the end, who fell last. */
const selectContext = createSelector(
  selectChallenge,
  selectFlatworldState,
  selectResult,
  (challenge, { game, shown }, result) => {
    const roll = latestRoll(game);
    const fall = result && roll && `Roundy ${fallerOf(roll).id} fell`;
    const goal =
      challenge && !result && !shown.world.awaitingPlacement && `Save ${challenge.target}`;
    return [challenge && titleOf(challenge), goal, fall].filter(Boolean).join(' · ');
  },
);

/** The one thing that the page says now. */
export const selectStatus = createSelector(
  selectFlatworldState,
  selectContext,
  selectHelpStatus,
  selectTask,
  selectResult,
  solver.selectFailure,
  preferencesFeature.selectChoosesDirection,
  (state, context, help, task, result, failure, choosesDirection): Status => {
    const { game, shown, playback, controls } = state;
    const roll = latestRoll(game);
    // A stray click on a finished game does not take the result's place.
    const refusal = failure ? { message: failure, count: 1 } : result ? null : controls.refusal;
    const say = (status: Status): Status => ({ context, refusal, ...status });
    if (roll && isRolling(playback)) return say(describeStep(roll, playback.step));
    // A refusal ends any help, so one that stands beside it is older.
    if (help) return say({ ...help, refusal: null });
    if (controls.editing) return say(describeEditing(state));
    if (result) return say(result);
    if (hasTooFew(shown.world)) {
      return say({
        headline: 'Too few Roundies',
        detail: `A world needs ${MIN_ROUNDIES}: add some in Edit`,
      });
    }
    return say(shown.world.awaitingPlacement ? task : describePlay(state, choosesDirection));
  },
);

function describeStep(roll: Roll, step: number): Status {
  if (step === 0) {
    return { headline: `Roundy ${roll.chain[0].id} rolls`, detail: COMPASS[roll.direction].name };
  }
  const hit = nthHit(roll, step);
  const headline = `Roundy ${hit.by} hit Roundy ${hit.hit}`;
  return { headline, detail: `at ${formatSquare(hit)}`, tone: 'hit' };
}

function describeEditing({ game: { history } }: FlatworldState): Status {
  const latest = history.entries[history.cursor - 1];
  return {
    headline: latest && isEdit(latest.move) ? describeEvent(latest.event) : 'Edit the world',
    detail: 'Pick or drag to add or remove Roundies',
  };
}

function describePlay(
  { game, shown, controls }: FlatworldState,
  choosesDirection: boolean,
): Status {
  const { world, unhappy } = shown;
  if (isAtPeace(shown)) {
    return {
      headline: 'Nobody is unhappy',
      detail: `Peace, with ${countRoundies(world.roundies.length)}`,
    };
  }
  const aimed = controls.aiming && roundyAt(world, controls.aiming);
  if (aimed) return { headline: 'Pick an arrow', detail: `to roll Roundy ${aimed.id} that way` };

  const advice = choosesDirection ? 'Pick one, and then its direction' : 'Pick one to roll it';
  const roll = latestRoll(game);
  return roll
    ? {
        headline: describeFall(roll),
        detail: `${formatNumber(unhappy.length)} are unhappy. ${advice}`,
      }
    : { headline: `${countRoundies(unhappy.length)} are unhappy`, detail: advice };
}
