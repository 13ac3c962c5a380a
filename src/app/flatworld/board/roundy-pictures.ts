import { Signal, computed } from '@angular/core';
import { Square } from '@engine/flatworld/world';
import { ALARM, HIGHLIGHT, INK, Pictures, oval, star } from '../../grid/picture';
import { injectIsDark } from '../../ui/media';

export const COLOURS = {
  lightSquare: '#eef0e0',
  darkSquare: '#d5dec4',
  happy: '#8fd3c0',
  unhappy: '#f79a76',
  /** Zoomed out there is no outline, so the dots themselves must be dark. */
  happyDot: '#14614f',
  unhappyDot: ALARM,
  path: '#26357f',
  hit: HIGHLIGHT,
  kept: '#fff',
  shade: '#3c466e',
  shadeOpacity: 0.42,
};

const DARK_COLOURS: typeof COLOURS = {
  ...COLOURS,
  lightSquare: '#435247',
  darkSquare: '#2f3b33',
  happyDot: COLOURS.happy,
  unhappyDot: COLOURS.unhappy,
  path: '#b4c1ff',
  kept: '#4a5aa8',
  shade: '#05052b',
  shadeOpacity: 0.62,
};

export function coloursOf(isDark: boolean): typeof COLOURS {
  return isDark ? DARK_COLOURS : COLOURS;
}

/** The board's colours in the theme that is showing. */
export function injectColours(): Signal<typeof COLOURS> {
  const isDark = injectIsDark();
  return computed(() => coloursOf(isDark()));
}

/** At the end of a game the survivors are glad or glum, by how it went. */
export type Face = 'happy' | 'unhappy' | 'glad' | 'glum';

const ROUND_BODY = { d: oval(50, 50, 39), fill: COLOURS.happy, stroke: INK };
const EYES = { d: oval(39, 28, 3.5) + oval(61, 28, 3.5), fill: INK };

/** An unhappy Roundy differs in shape, so colour is never the only clue. */
export const ROUNDY_PICTURES: Pictures = {
  'roundy-happy': [ROUND_BODY, EYES, { d: 'M38 73q12 10 24 0', stroke: INK }],
  'roundy-unhappy': [
    { d: star(12, 48, 37), fill: COLOURS.unhappy, stroke: INK },
    { d: 'M35 26l9 5M65 26l-9 5M40 77q10-8 20 0', stroke: INK },
  ],
  'roundy-glad': [
    { ...ROUND_BODY, fill: HIGHLIGHT },
    { d: 'M33 30q6-8 12 0M55 30q6-8 12 0', stroke: INK },
    { d: 'M36 71h28q-14 20-28 0z', fill: INK, stroke: INK },
  ],
  'roundy-glum': [{ ...ROUND_BODY, fill: '#b9c2c4' }, EYES, { d: 'M40 78q10-7 20 0', stroke: INK }],
};

export function pictureOf(face: Face): string {
  return `#roundy-${face}`;
}

/** Where a Roundy's number sits, on the canvas. Longer numbers are set smaller. */
export function numberStyle(id: number): { y: number; size: number } {
  const size = Math.min(38, 100 / String(id).length);
  return { y: 52 + size * 0.35, size };
}

/** Marks are drawn as if a cell had at least this many pixels. */
const SMALLEST_MARK_SCALE = 24;

/** How much to enlarge a mark, at so many pixels per cell. */
export function markSize(scale: number): number {
  return Math.max(1, SMALLEST_MARK_SCALE / scale);
}

/** The middle of a square, as a path writes it. */
export function middle({ x, z }: Square): string {
  return `${x - 0.5} ${z - 0.5}`;
}

/** The outline of a square. */
export function squarePath({ x, z }: Square): string {
  return `M${x} ${z}h-1v-1h1z`;
}

/** A chequerboard's dark squares as dashed lines: one short path, whatever the width. */
export function chequerPath(width: number, rows: readonly number[]): string {
  return rows.map((row) => `M${row % 2} ${row - 0.5}H${width}`).join('');
}
