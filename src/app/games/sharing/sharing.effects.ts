import { Location } from '@angular/common';
import { DOCUMENT, inject } from '@angular/core';
import { Router } from '@angular/router';
import { SavedGame, printSavedGame, seedOf } from '@engine/saved-game';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { switchMap, tap } from 'rxjs';
import { setupQuery } from '../game-address';
import { MAX_LINK_LENGTH, shareFragment } from './share-link';
import { SharingActions } from './sharing.actions';

export const copyLink = createEffect(
  (
    actions$ = inject(Actions),
    router = inject(Router),
    location = inject(Location),
    document = inject(DOCUMENT),
  ) => {
    return actions$.pipe(
      ofType(SharingActions.linkRequested),
      switchMap(async ({ game }) => {
        const route = router.createUrlTree([game.puzzle], {
          queryParams: setupQuery(game),
          fragment: await shareFragment(game),
        });
        const link = document.location.origin + location.prepareExternalUrl(route.toString());
        if (link.length > MAX_LINK_LENGTH) return SharingActions.linkTooLong({ game });
        try {
          await navigator.clipboard.writeText(link);
          return SharingActions.linkCopied();
        } catch {
          return SharingActions.clipboardRefused({ link });
        }
      }),
    );
  },
  { functional: true },
);

export const saveFile = createEffect(
  (actions$ = inject(Actions)) => {
    return actions$.pipe(
      ofType(SharingActions.fileRequested),
      tap(({ game }) => download(game, 'json', printSavedGame(game))),
    );
  },
  { functional: true, dispatch: false },
);

export const saveExport = createEffect(
  (actions$ = inject(Actions)) => {
    return actions$.pipe(
      ofType(SharingActions.exportRequested),
      tap(({ game, extension, content }) => download(game, extension, content)),
    );
  },
  { functional: true, dispatch: false },
);

const MEDIA_TYPES = { json: 'application/json', txt: 'text/plain', svg: 'image/svg+xml' };
const LONGEST_STEM = 40;

/** Offers a file named after a game. Only a seed's letters and digits reach the name. */
function download(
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
