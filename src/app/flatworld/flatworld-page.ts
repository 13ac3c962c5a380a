import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatButtonToggle } from '@angular/material/button-toggle';
import { MatProgressBar } from '@angular/material/progress-bar';
import { printWorld } from '@engine/flatworld/text/printout';
import { Store } from '@ngrx/store';
import { PictureSymbols } from '../grid/picture-symbols';
import { Command, Exporters } from '../puzzle-page/game-menu';
import { Moment } from '../puzzle-page/history/timeline';
import { PuzzleLayout } from '../puzzle-page/puzzle-layout';
import { Dialogs } from '../ui/dialogs/dialogs';
import { FlatworldOptionActions, Switch } from '../ui/preferences/preferences.actions';
import { preferencesFeature } from '../ui/preferences/preferences.reducer';
import { Shortcut, registerShortcuts } from '../ui/shortcuts/shortcuts';
import { FlatworldBoard } from './board/flatworld-board';
import { Face, ROUNDY_PICTURES } from './board/roundy-pictures';
import { worldPicture } from './board/world-picture';
import { ResultCard } from './result-card';
import { RollControls } from './roll-controls';
import { HelpActions } from './solver/solver.actions';
import * as solver from './solver/solver.selectors';
import { FlatworldPageActions as Page } from './state/flatworld.actions';
import * as game from './state/flatworld.selectors';
import { StatusView } from './status-view';
import { selectStatus } from './words/flatworld-status';

/** Flatworld's page: the board, what to do on it, and the controls around it. */
@Component({
  selector: 'app-flatworld-page',
  imports: [
    FlatworldBoard,
    MatButton,
    MatButtonToggle,
    MatProgressBar,
    PictureSymbols,
    PuzzleLayout,
    ResultCard,
    RollControls,
    StatusView,
  ],
  styleUrl: './flatworld-page.scss',
  templateUrl: './flatworld-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FlatworldPage {
  private readonly store = inject(Store);
  private readonly dialogs = inject(Dialogs);
  private readonly controls = this.store.selectSignal(game.selectControls);
  private readonly preferences = this.store.selectSignal(preferencesFeature.selectPreferencesState);

  protected readonly pictures = ROUNDY_PICTURES;
  protected readonly kept = this.store.selectSignal(game.selectKeptGame);
  protected readonly present = this.store.selectSignal(game.selectPresent);
  protected readonly leg = this.store.selectSignal(game.selectLeg);
  protected readonly playback = this.store.selectSignal(game.selectPlayback);
  protected readonly timeline = this.store.selectSignal(game.selectTimeline);
  protected readonly moment = this.store.selectSignal(game.selectMoment);
  protected readonly status = this.store.selectSignal(selectStatus);
  protected readonly ending = this.store.selectSignal(solver.selectEnding);
  protected readonly isSolving = this.store.selectSignal(solver.selectIsSolving);
  protected readonly canHelp = this.store.selectSignal(solver.selectCanHelp);
  protected readonly searchProgress = this.store.selectSignal(solver.selectProgress);
  protected readonly isChallenge = computed(() => !!this.present().isChallenge);
  protected readonly editing = computed(() => this.controls().editing);

  /** An export never holds half a roll. */
  protected readonly exporters: Exporters = {
    txt: () => `${printWorld(this.present())}\n`,
    svg: () => worldPicture(this.present()),
  };

  protected readonly peacefulFace = computed((): Face => {
    const { tone } = this.status();
    return tone === 'win' ? 'glad' : tone === 'miss' ? 'glum' : 'happy';
  });

  private readonly canGiveUp = computed(() => !this.isSolving() && this.status().tone !== 'win');
  private readonly switches = [
    this.switchFor('waitsAtHits', 'W', 'Wait at hits'),
    this.switchFor('choosesDirection', 'A', 'Choose the direction'),
  ];
  /** Flatworld's own part of the menu. */
  protected readonly commands = computed((): Command[] => [
    this.isChallenge()
      ? { label: 'Give up', enabled: this.canGiveUp, run: () => this.store.dispatch(Page.gaveUp()) }
      : { label: 'Solve', enabled: this.canHelp, run: () => this.solve() },
    ...this.switches,
  ]);

  constructor() {
    registerShortcuts([
      { keys: ['H'], label: 'Hint', run: () => this.hint() },
      { keys: ['S'], label: 'Solve, in free play', run: () => this.solve() },
      ...this.switches,
      { keys: ['E'], label: 'Edit', run: () => this.toggleEditing() },
      { keys: ['Escape'], label: 'Stop aiming, editing or solving', run: () => this.escape() },
    ]);
    // A first challenge opens with the rules, unless they have been read.
    effect(() => {
      if (this.isChallenge() && !this.preferences().hasSeenRules) this.showRules();
    });
  }

  protected hint(): void {
    if (this.canHelp()) this.store.dispatch(HelpActions.hintPressed());
  }

  private solve(): void {
    if (this.canHelp() && !this.isChallenge()) this.store.dispatch(HelpActions.solvePressed());
  }

  protected toggleEditing(): void {
    if (!this.isChallenge()) {
      this.store.dispatch(Page.editingSwitched({ editing: !this.editing() }));
    }
  }

  protected clear(): void {
    this.store.dispatch(Page.clearPressed());
  }

  private escape(): void {
    this.store.dispatch(Page.escapePressed());
  }

  protected stepHistory(by: number): void {
    this.store.dispatch(Page.historyStepped({ by }));
  }

  protected jump(moment: Moment): void {
    this.store.dispatch(Page.historyJumped(moment));
  }

  protected showRules(): void {
    this.store.dispatch(FlatworldOptionActions.rulesShown());
    void this.dialogs.open(import('./rules-dialog'));
  }

  private switchFor(name: Switch, key: string, label: string): Command & Shortcut {
    return {
      keys: [key],
      label,
      checked: () => this.preferences()[name],
      run: () => this.store.dispatch(FlatworldOptionActions.toggled({ name })),
    };
  }
}
