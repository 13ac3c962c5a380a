import fc from 'fast-check';
import { History, Play, jumpTo, latestEvent, record, recordAll, startHistory } from './history';
import { MAX_MOVES } from './limits';
import { recordingOf, replay, replayInSlices } from './replay';
import { ok, refuse } from './result';
import { holds, messageOf, valueOf } from './testing/arbitraries';

/** A game whose position is the sum of its moves. */
const add: Play<number, number, string> = (sum, move) =>
  move > 0 ? ok({ position: sum + move, event: `+${move}` }) : refuse('Too small.');
const empty: History<number, number, string> = startHistory(0);
const ones = (length: number) => new Array<number>(length).fill(1);

describe('history', () => {
  it('behaves like a list of moves with a cursor, across checkpoints', () => {
    const commands = fc.array(
      fc.oneof(
        fc.array(fc.integer({ min: 1, max: 9 }), { maxLength: 50, size: 'max' }),
        fc.integer({ min: -5, max: 150 }),
      ),
    );
    holds(
      fc.property(commands, (script) => {
        let [history, moves, cursor] = [empty, [] as number[], 0];
        for (const command of script) {
          if (typeof command === 'number') {
            history = jumpTo(history, command, add);
            cursor = Math.max(0, Math.min(command, moves.length));
          } else if (command.length > 0) {
            history = valueOf(recordAll(history, command, add));
            moves = [...moves.slice(0, cursor), ...command];
            cursor = moves.length;
          }
          throwUnless(history.present).toBe(moves.slice(0, cursor).reduce((a, b) => a + b, 0));
          throwUnless(latestEvent(history)).toBe(cursor ? `+${moves[cursor - 1]}` : null);
          throwUnless(recordingOf(0, history)).toEqual({ setup: 0, moves, cursor });
        }
      }),
    );
  });

  it('leaves the history that it was given as it was', () => {
    const before = valueOf(recordAll(empty, [1, 2], add));
    recordAll(before, [3, 4], add);
    record(before, 5, add);
    expect(recordingOf(0, before).moves).toEqual([1, 2]);
  });

  it('refuses a move past the limit', () => {
    const full = { ...empty, cursor: MAX_MOVES };
    expect(messageOf(record(full, 1, add))).toContain('20,000 moves');
  });

  it('fails loudly if the rules change under a recorded move', () => {
    const history = valueOf(recordAll(empty, [1, 1], add));
    expect(() => jumpTo(history, 1, () => refuse('No.'))).toThrowError(/no longer plays/);
  });
});

describe('replay', () => {
  it('restores the place in the history, and keeps the redo tail', () => {
    const history = valueOf(replay({ setup: 5, moves: ones(250), cursor: 40 }, Number, add));
    expect([history.present, history.entries.length]).toEqual([45, 250]);
  });

  it('names an illegal move, even in the redo tail', () => {
    const recording = { setup: 0, moves: [...ones(120), 0], cursor: 1 };
    expect(messageOf(replay(recording, Number, add))).toBe('Move 121 cannot be played. Too small.');
  });

  it('reports its progress', () => {
    expect([...replayInSlices({ setup: 0, moves: ones(400), cursor: 0 }, Number, add)]).toEqual([
      0.25, 0.5, 0.75,
    ]);
  });
});
