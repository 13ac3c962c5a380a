import { Size } from '@engine/grid';
import { openText } from '@engine/open-text';
import { Result, ok } from '@engine/result';
import { checkPrintout } from '@engine/safari/check/check';
import { Puzzle, SavedGame } from '@engine/saved-game';

export interface ImportRequest {
  readonly text: string;
  /** The puzzle on the page, if there is one. */
  readonly puzzle: Puzzle | null;
  readonly size?: Size;
}

/** A game to open, or a Safari printout that is wrong and should be shown as such. */
export type Import =
  | { readonly game: SavedGame; readonly remark?: string }
  | { readonly wrongPrintout: Omit<ImportRequest, 'puzzle'> };

/** Reads a text as the page's puzzle or, failing that, as the other one. */
export function readImport({ text, puzzle, size }: ImportRequest): Result<Import> {
  const verdict = puzzle === 'safari' ? checkPrintout(text, size) : null;
  if (verdict?.ok && !verdict.value.correct) return ok({ wrongPrintout: { text, size } });

  const own = openText(text, puzzle ?? 'safari', size);
  if (own.ok)
    return ok({ game: own.value, ...(verdict?.ok && { remark: 'That printout is correct.' }) });
  const other = openText(text, puzzle === 'flatworld' ? 'safari' : 'flatworld', size);
  return other.ok ? ok({ game: other.value }) : own;
}
