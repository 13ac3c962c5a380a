import { BreakpointObserver } from '@angular/cdk/layout';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatSidenavModule } from '@angular/material/sidenav';
import { freshSeed } from '@engine/random';
import { SavedGame } from '@engine/saved-game';
import { Store } from '@ngrx/store';
import { map } from 'rxjs';
import { NewGameActions } from '../games/games.actions';
import { PUZZLE_NAMES, seededGame, settingsOf } from '../games/kept-game';
import { IconButton } from '../ui/icons/icon-button';
import { registerShortcuts } from '../ui/shortcuts/shortcuts';
import { Exporters, GameMenu } from './game-menu';
import { HistoryButtons } from './history/history-buttons';
import { HistoryPanel } from './history/history-panel';
import { Moment, Timeline } from './history/timeline';
import { SetupForm } from './setup/setup-form';

/** From here on there is room to keep the panel open. */
const WIDE_SCREEN = '(min-width: 1000px)';

/** What surrounds either puzzle: the title bar, and the panel with the form and the history. */
@Component({
  selector: 'app-puzzle-layout',
  imports: [GameMenu, HistoryButtons, HistoryPanel, IconButton, MatSidenavModule, SetupForm],
  templateUrl: './puzzle-layout.html',
  styleUrl: './puzzle-layout.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleLayout {
  private readonly store = inject(Store);

  readonly game = input.required<SavedGame>();
  readonly timeline = input.required<Timeline>();
  readonly now = input.required<Moment>();
  readonly exporters = input.required<Exporters>();
  readonly rulesRequested = output();
  /** How many moves to redo, or to undo if negative. */
  readonly stepped = output<number>();
  readonly jumped = output<Moment>();

  protected readonly name = computed(() => PUZZLE_NAMES[this.game().puzzle]);
  protected readonly wide = toSignal(
    inject(BreakpointObserver)
      .observe(WIDE_SCREEN)
      .pipe(map(({ matches }) => matches)),
    { requireSync: true },
  );
  protected readonly panelOpen = linkedSignal(this.wide);

  constructor() {
    registerShortcuts([
      { keys: ['Ctrl+Z'], label: 'Undo', repeats: true, run: () => this.stepped.emit(-1) },
      {
        keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
        label: 'Redo',
        repeats: true,
        run: () => this.stepped.emit(1),
      },
      { keys: ['N'], label: 'New game from a fresh seed', run: () => this.startAnother() },
      { keys: ['U'], label: 'Show the rules', run: () => this.rulesRequested.emit() },
    ]);
  }

  /** The same settings with a fresh seed. */
  startAnother(): void {
    const { puzzle, setup } = this.game();
    this.start(seededGame(puzzle, freshSeed(), settingsOf(setup)));
  }

  protected start(game: SavedGame): void {
    this.store.dispatch(NewGameActions.requested({ game }));
    this.uncoverBoard();
  }

  protected jump(moment: Moment): void {
    this.jumped.emit(moment);
    this.uncoverBoard();
  }

  protected uncoverBoard(): void {
    this.panelOpen.set(this.wide());
  }
}
