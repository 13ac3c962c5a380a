import { Cell, Size } from '@engine/grid';

const LONG_STRIDE = 10;

/** Where a key takes the cursor, or null if it is no cursor key. The edges stop it. */
export function cursorAfterKey(
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
  cursor: Cell,
  { width, height }: Size,
): Cell | null {
  const stride = shiftKey ? LONG_STRIDE : 1;
  const moves: Record<string, Partial<Cell> | undefined> = {
    ArrowLeft: { column: Math.max(1, cursor.column - stride) },
    ArrowRight: { column: Math.min(width, cursor.column + stride) },
    ArrowUp: { row: Math.max(1, cursor.row - stride) },
    ArrowDown: { row: Math.min(height, cursor.row + stride) },
    Home: { column: 1 },
    End: { column: width },
    PageUp: { row: 1 },
    PageDown: { row: height },
  };
  return moves[key] ? { ...cursor, ...moves[key] } : null;
}
