// What a click on a square means, which depends on the tool and on the stage of the game.
import { planRoll } from '@engine/flatworld/roll';
import { directionBetween, findTargets } from '@engine/flatworld/threats';
import { Square, roundyAt, sameSquare } from '@engine/flatworld/world';
import { DIRECTIONS, Direction } from '@engine/grid';
import { refuse } from '@engine/result';
import { FlatworldState } from './flatworld.state';
import { moved } from './position.transitions';

/** A playback is under way, be it of a roll or of the pause between two rolls of a solve. */
export function isBusy({ playback }: FlatworldState): boolean {
  return playback.step < playback.last;
}

export function refusedAsBusy(state: FlatworldState): FlatworldState {
  const remedy = state.playback.playing ? 'Wait for the playback' : 'Resume the playback';
  return { ...state, refusal: refuse(`${remedy}, or skip to the end.`) };
}

export function clicked(state: FlatworldState, square: Square): FlatworldState {
  if (isBusy(state)) return refusedAsBusy(state);
  const { aim, tool, shown } = state;
  if (tool === 'edit')
    return moved(state, { type: roundyAt(shown, square) ? 'remove' : 'add', square });
  if (shown.awaitingPlacement) return moved(state, { type: 'place', square });
  if (aim && sameSquare(aim.square, square)) {
    return moved(state, { type: 'roll', square, direction: aim.direction });
  }
  if (tool === 'play') return moved(state, { type: 'roll', square });

  // While aiming, a click anywhere along a line with a target turns the aim that way.
  const direction = aim && directionBetween(aim.square, square);
  return aim && direction && planRoll(shown, aim.square, direction).ok
    ? aimed(state, aim.square, direction)
    : aimed(state, square);
}

/** Aims a Roundy at its nearest target or, if it is aimed already, at the next one clockwise. */
export function aimedAtNext(state: FlatworldState, square: Square): FlatworldState {
  if (isBusy(state)) return refusedAsBusy(state);
  const { aim, shown } = state;
  if (!aim || !sameSquare(aim.square, square)) return aimed(state, square);
  const targets = findTargets(shown, square);
  const open = DIRECTIONS.filter((way) => targets.some(({ direction }) => direction === way));
  return aimed(state, square, open[(open.indexOf(aim.direction) + 1) % open.length]);
}

function aimed(state: FlatworldState, square: Square, direction?: Direction): FlatworldState {
  const roll = planRoll(state.shown, square, direction);
  if (!roll.ok) return { ...state, refusal: roll };
  const aim = { square, direction: roll.value.direction, hinted: false };
  return { ...state, aim, tool: state.tool === 'edit' ? 'play' : state.tool, refusal: null };
}
