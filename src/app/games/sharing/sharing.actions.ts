import { SavedGame } from '@engine/saved-game';
import { createActionGroup, props } from '@ngrx/store';
import { ViewQuery } from '../game-address';

export const GameMenuActions = createActionGroup({
  source: 'Game Menu',
  events: {
    'Link Requested': props<{ game: SavedGame; view: ViewQuery }>(),
    'File Requested': props<{ game: SavedGame }>(),
    'Export Requested': props<{ game: SavedGame; extension: 'txt' | 'svg'; content: string }>(),
  },
});

export const LessonSharingActions = createActionGroup({
  source: 'Lesson Options',
  events: { 'Link Requested': props<{ game: SavedGame; view: ViewQuery }>() },
});

export const RecentSharingActions = createActionGroup({
  source: 'Recent Games',
  events: { 'File Requested': props<{ game: SavedGame }>() },
});

export const NoticeSharingActions = createActionGroup({
  source: 'Notice',
  events: { 'File Requested': props<{ game: SavedGame }>() },
});

export const ClipboardActions = createActionGroup({
  source: 'Clipboard',
  events: {
    Copied: props<{ what: 'Link' | 'Result' }>(),
    'Link Too Long': props<{ game: SavedGame }>(),
    Refused: props<{ link: string }>(),
  },
});
