import { SavedGame } from '@engine/saved-game';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import { ViewQuery } from '../game-address';

export const SharingActions = createActionGroup({
  source: 'Sharing',
  events: {
    'Link Requested': props<{ game: SavedGame; view: ViewQuery }>(),
    'Result Shared': props<{ game: SavedGame; text: string }>(),
    'Link Copied': emptyProps(),
    'Link Too Long': props<{ game: SavedGame }>(),
    'Clipboard Refused': props<{ link: string }>(),
    'File Requested': props<{ game: SavedGame }>(),
    'Export Requested': props<{ game: SavedGame; extension: 'txt' | 'svg'; content: string }>(),
  },
});

export const LessonSharingActions = createActionGroup({
  source: 'Lesson Options',
  events: { 'Link Requested': props<{ game: SavedGame; view: ViewQuery }>() },
});
