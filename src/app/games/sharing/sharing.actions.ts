import { SavedGame } from '@engine/saved-game';
import { createActionGroup, emptyProps, props } from '@ngrx/store';

export const SharingActions = createActionGroup({
  source: 'Sharing',
  events: {
    'Link Requested': props<{ game: SavedGame }>(),
    'Result Shared': props<{ game: SavedGame; text: string }>(),
    'Link Copied': emptyProps(),
    'Link Too Long': props<{ game: SavedGame }>(),
    'Clipboard Refused': props<{ link: string }>(),
    'File Requested': props<{ game: SavedGame }>(),
    'Export Requested': props<{ game: SavedGame; extension: 'txt' | 'svg'; content: string }>(),
  },
});
