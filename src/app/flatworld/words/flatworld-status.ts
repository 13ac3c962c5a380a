// What the page says: what to do, or what has just happened.
import { isEdit } from '@engine/flatworld/game';
import { Roll, fallerOf, nthHit } from '@engine/flatworld/roll';
import { countRoundies, describeEvent, describeFall } from '@engine/flatworld/text/narration';
import { formatSquare, hasTooFew, roundyAt } from '@engine/flatworld/world';
import { COMPASS } from '@engine/grid';
import { MIN_ROUNDIES } from '@engine/limits';
import { formatNumber } from '@engine/wording';
import { createSelector } from '@ngrx/store';
import { preferencesFeature } from '../../ui/preferences/preferences.reducer';
import * as solver from '../solver/solver.selectors';
import { selectFlatworldState } from '../state/flatworld.selectors';
import { FlatworldState, isAtPeace, isRolling, latestRoll } from '../state/flatworld.state';
import { describeEnding } from './ending-words';
import { describeHint } from './hint-words';
import { Status } from './status';

/** What the solver has to say, if it has been asked. */
const selectHelpStatus = createSelector(
  solver.selectRequest,
  solver.selectHint,
  solver.selectIsSolving,
  solver.selectBestLine,
  solver.selectPaused,
  selectFlatworldState,
  (request, hint, isSolving, bestLine, paused, { game, playback }): Status | null => {
    if (request === 'hint' || (isSolving && !bestLine)) {
      return { headline: 'Searching…', detail: 'for the best line' };
    }
    if (!isSolving) return hint && describeHint(hint);
    const roll = request === 'solve' && playback.last > 0 && latestRoll(game);
    const doing = paused ? 'The Solve is paused' : 'Solving…';
    return roll ? { headline: describeFall(roll), detail: doing } : { headline: doing, detail: '' };
  },
);

/** The one thing that the page says now. */
export const selectStatus = createSelector(
  selectFlatworldState,
  selectHelpStatus,
  solver.selectEnding,
  solver.selectFailure,
  preferencesFeature.selectChoosesDirection,
  (state, help, ending, failure, choosesDirection): Status => {
    const { game, playback, controls } = state;
    const roll = latestRoll(game);
    const refusal = failure ? { message: failure, count: 1 } : controls.refusal;
    if (roll && isRolling(playback)) return { ...describeStep(roll, playback.step), refusal };
    // A refusal ends any help, so one that stands beside it is older.
    if (help) return help;
    if (controls.editing) return { ...describeEditing(state), refusal };
    if (!ending) return { ...describePlay(state, choosesDirection), refusal };
    const context = roll ? `Roundy ${fallerOf(roll).id} fell` : undefined;
    return { ...describeEnding(ending), context, refusal };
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
  if (hasTooFew(world)) {
    return {
      headline: 'Too few Roundies',
      detail: `A world needs ${MIN_ROUNDIES}: add some in Edit`,
    };
  }
  if (world.awaitingPlacement)
    return { headline: 'Place your Roundy', detail: 'on any free square' };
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
