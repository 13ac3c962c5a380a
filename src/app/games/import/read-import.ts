import { Size } from '@engine/grid';
import { openText, puzzleOfText } from '@engine/open-text';
import { Result, ok } from '@engine/result';
import { checkOutput } from '@engine/safari/check/check';
import { Puzzle, SavedGame } from '@engine/saved-game';

export interface ImportRequest {
  readonly text: string;
  /** The puzzle on the page, if there is one. */
  readonly puzzle: Puzzle | null;
  readonly size?: Size;
}

/** A game to open, or a printout whose verdict needs the check page. */
export type Import = { readonly game: SavedGame; readonly remark: string } | 'printout';

const OTHER_PUZZLE = { safari: 'flatworld', flatworld: 'safari' } as const;

/** Reads a text as the puzzle that it is meant for, on whichever page. */
export function readImport({ text, puzzle, size }: ImportRequest): Result<Import> {
  const meant = puzzleOfText(text);
  const check = meant === 'flatworld' ? null : checkOutput(text, size);
  const isJudged = check && check.verdict !== 'unreadable';
  if (isJudged && (check.verdict !== 'right' || check.runs > 1)) return ok('printout');

  const first = meant ?? puzzle ?? 'safari';
  const read = openText(text, first, size);
  // A text that could be either is tried as the other puzzle too, but keeps its first refusal.
  const retried = read.ok || meant ? read : openText(text, OTHER_PUZZLE[first], size);
  const opened = retried.ok ? retried : read;
  if (!opened.ok) return opened;
  const remark = [...(isJudged ? ['That printout is correct.'] : []), ...opened.notes].join(' ');
  return ok({ game: opened.value, remark });
}
