import { createFeature, createReducer, createSelector, on } from '@ngrx/store';
import { AddressActions, NewGameActions } from '../../games/games.actions';
import { RecentGamesActions, StorageActions } from '../../games/saving/saved-games.actions';
import { SharingActions } from '../../games/sharing/sharing.actions';
import { UpdateActions } from '../updates/updates.actions';
import { Notice, NoticeActions } from './notices.actions';

interface State {
  readonly notices: readonly Notice[];
}

const initialState: State = { notices: [] };

function without(state: State, topic: Notice['topic']): State {
  return { notices: state.notices.filter((notice) => notice.topic !== topic) };
}

function showing(state: State, notice: Notice): State {
  return { notices: [...without(state, notice.topic).notices, notice] };
}

function offeringReload(state: State, text: string): State {
  const offer = { label: 'Reload', action: UpdateActions.reloadAccepted() };
  return showing(state, { topic: 'update', text, offer });
}

export const noticesFeature = createFeature({
  name: 'notices',
  reducer: createReducer(
    initialState,
    on(NoticeActions.dismissed, NoticeActions.expired, (state, { topic }): State =>
      without(state, topic),
    ),
    on(AddressActions.refused, (state, { message }): State =>
      showing(state, { topic: 'address', text: message }),
    ),
    on(NewGameActions.requested, (state, { remark }): State =>
      remark
        ? showing(state, { topic: 'address', text: remark, fleeting: true })
        : without(state, 'address'),
    ),
    on(AddressActions.changed, (state, { puzzle }): State =>
      without(state, puzzle ? 'deletion' : 'address'),
    ),
    on(RecentGamesActions.deleted, (state, { stored: { id, record } }): State =>
      showing(state, {
        topic: 'deletion',
        text: 'The game has been deleted.',
        ...(record.ok && {
          offer: {
            label: 'Restore',
            action: RecentGamesActions.restored({ id, game: record.value.game }),
          },
        }),
      }),
    ),
    on(RecentGamesActions.restored, (state): State => without(state, 'deletion')),
    on(StorageActions.failed, (state, { message }): State =>
      showing(state, { topic: 'storage', text: message }),
    ),
    on(StorageActions.recovered, (state): State =>
      showing(state, {
        topic: 'storage',
        text: 'Your games are being saved again.',
        fleeting: true,
      }),
    ),
    on(StorageActions.forked, (state): State =>
      showing(state, {
        topic: 'tabs',
        text: 'This game was changed elsewhere, so this tab goes on in a copy. Both are kept.',
      }),
    ),
    on(SharingActions.linkCopied, (state): State =>
      showing(state, { topic: 'sharing', text: 'Link copied.', fleeting: true }),
    ),
    on(SharingActions.clipboardRefused, (state, { link }): State =>
      showing(state, { topic: 'sharing', text: `The browser would not copy the link: ${link}` }),
    ),
    on(SharingActions.linkTooLong, (state, { game }): State =>
      showing(state, {
        topic: 'sharing',
        text: 'This game is too large for a link.',
        offer: { label: 'Save as a file', action: SharingActions.fileRequested({ game }) },
      }),
    ),
    on(SharingActions.fileRequested, (state): State => without(state, 'sharing')),
    on(UpdateActions.versionReady, (state): State =>
      offeringReload(state, 'A new version is ready.'),
    ),
    on(UpdateActions.cacheLost, (state): State =>
      offeringReload(
        state,
        'The browser has dropped some of the app’s files. Your games are kept.',
      ),
    ),
  ),
  extraSelectors: ({ selectNotices }) => ({
    selectFleetingNotice: createSelector(selectNotices, (notices) =>
      notices.find(({ fleeting }) => fleeting),
    ),
  }),
});
