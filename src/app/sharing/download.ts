import { SavedGame, seedOf } from '../../engine/saved-game';

const MEDIA_TYPES = { json: 'application/json', txt: 'text/plain', svg: 'image/svg+xml' };
const LONGEST_STEM = 40;

/** Offers a file named after a game. Only a seed's letters and digits reach the name. */
export function download(
  { puzzle, setup }: SavedGame,
  extension: keyof typeof MEDIA_TYPES,
  content: string,
): void {
  const words = seedOf(setup)
    ?.slice(0, LONGEST_STEM)
    .match(/[\p{L}\p{N}]+/gu);
  const link = document.createElement('a');
  link.download = `${[puzzle, ...(words ?? [])].join('-')}.${extension}`;
  link.href = URL.createObjectURL(new Blob([content], { type: MEDIA_TYPES[extension] }));
  link.click();
  URL.revokeObjectURL(link.href);
}
