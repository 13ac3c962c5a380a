import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { counted } from '@engine/wording';
import { Store } from '@ngrx/store';
import { Query, queryOf } from '../games/game-address';
import { PUZZLE_NAMES, describeSetup } from '../games/kept-game';
import { GAMES_KEPT, StoredGame } from '../games/saving/game-storage';
import { RecentGamesActions } from '../games/saving/saved-games.actions';
import { savedGamesFeature } from '../games/saving/saved-games.reducer';
import { IconButton } from '../ui/icons/icon-button';

const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Row {
  readonly stored: StoredGame;
  readonly title: string;
  readonly note: string;
  readonly link?: { readonly route: string; readonly query: Query };
}

/** The games that this browser has saved. */
@Component({
  selector: 'app-recent-games',
  imports: [IconButton, RouterLink],
  templateUrl: './recent-games.html',
  styleUrl: './recent-games.scss',
  host: { role: 'region', 'aria-label': 'Recent games', '(window:storage)': 'refresh()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RecentGames {
  private readonly store = inject(Store);
  private readonly games = this.store.selectSignal(savedGamesFeature.selectGames);

  protected readonly gamesKept = GAMES_KEPT;
  protected readonly rows = computed(() => this.games().map(rowOf));

  constructor() {
    this.store.dispatch(RecentGamesActions.shown());
  }

  protected refresh(): void {
    this.store.dispatch(RecentGamesActions.changedElsewhere());
  }

  protected remove({ stored }: Row): void {
    this.store.dispatch(RecentGamesActions.deleted({ stored }));
  }
}

function rowOf(stored: StoredGame): Row {
  const { id, record } = stored;
  if (!record.ok) return { stored, title: 'A game that cannot be opened', note: record.message };
  const { game, savedAt } = record.value;
  return {
    stored,
    title: `${PUZZLE_NAMES[game.puzzle]}: ${describeSetup(game.setup)}`,
    note: `${counted(game.cursor, 'move')} · ${DATE_FORMAT.format(savedAt)}`,
    link: { route: `/${game.puzzle}`, query: queryOf({ id, game }) },
  };
}
