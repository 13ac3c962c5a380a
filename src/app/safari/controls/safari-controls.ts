import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { freshSeed } from '@engine/random';
import { ANIMALS } from '@engine/safari/animal';
import { EXAMPLE_BOARD, EXAMPLE_CELL } from '@engine/safari/example';
import { Store } from '@ngrx/store';
import { NewGameActions } from '../../games/games.actions';
import { gameOfChoice } from '../../games/kept-game';
import { PlaybackControls } from '../../puzzle-page/playback/playback-controls';
import { Dialogs } from '../../ui/dialogs/dialogs';
import { registerShortcuts } from '../../ui/shortcuts/shortcuts';
import { ScrubBar } from '../recursion/scrub-bar';
import { RecursionActions, SafariMode, SafariPageActions } from '../state/safari.actions';
import { selectBrush, selectMap, selectMode, selectPlayback } from '../state/safari.selectors';
import { AnimalIcon } from './animal-icon';
import { AnimalLegend } from './animal-legend';
import { MapLegend } from './map-legend';

const MODES: readonly { mode: SafariMode; label: string; key: string; help: string }[] = [
  { mode: 'recursion', label: 'Recursion', key: 'W', help: 'Watch the recursion' },
  { mode: 'map', label: 'Map', key: 'M', help: 'Show the conquest map' },
  { mode: 'edit', label: 'Edit', key: 'E', help: 'Edit the board' },
];

/** The buttons under the board. The second row depends on the mode. */
@Component({
  selector: 'app-safari-controls',
  imports: [AnimalIcon, AnimalLegend, MapLegend, MatButton, PlaybackControls, ScrubBar],
  templateUrl: './safari-controls.html',
  styles: `
    app-playback-controls {
      max-width: 720px;
      margin: auto;
    }

    app-map-legend + button {
      flex: none;
    }

    .scrub {
      flex: 1;
      min-width: 0;
    }

    .brush {
      padding: 0 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SafariControls {
  private readonly store = inject(Store);
  private readonly dialogs = inject(Dialogs);

  protected readonly modes = MODES;
  protected readonly animals = ANIMALS;
  protected readonly mode = this.store.selectSignal(selectMode);
  protected readonly brush = this.store.selectSignal(selectBrush);
  protected readonly map = this.store.selectSignal(selectMap);
  protected readonly playback = this.store.selectSignal(selectPlayback);

  constructor() {
    registerShortcuts([
      { keys: ['R'], label: 'Choose a cell at random', run: () => this.chooseAtRandom() },
      ...MODES.map(({ mode, key, help }) => ({
        keys: [key],
        label: help,
        run: () => this.toggle(mode),
      })),
      { keys: ['B'], label: 'On the map, choose the best start', run: () => this.chooseBest() },
      ...ANIMALS.map(({ letter, name }, index) => ({
        keys: [String(index + 1)],
        label: `While editing, paint with the ${name}`,
        run: () => this.pickBrush(letter),
      })),
      { keys: ['Escape'], label: 'Back to the result', run: () => this.toggle('result') },
      { keys: ['G'], label: 'Load the worked example', run: () => this.loadExample() },
      { keys: ['T'], label: 'Show the printout', run: () => this.showPrintout() },
    ]);
  }

  protected chooseAtRandom(): void {
    this.store.dispatch(SafariPageActions.randomCellRequested({ seed: freshSeed() }));
  }

  protected chooseBest(): void {
    const cell = this.map()?.best;
    if (cell) this.store.dispatch(SafariPageActions.cellChosen({ cell }));
  }

  protected toggle(mode: SafariMode): void {
    this.store.dispatch(SafariPageActions.modeToggled({ mode }));
  }

  protected pickBrush(letter: string): void {
    this.store.dispatch(SafariPageActions.brushPicked({ letter }));
  }

  protected togglePlay(): void {
    this.store.dispatch(RecursionActions.playToggled());
  }

  protected goToStep(step: number): void {
    this.store.dispatch(RecursionActions.stepChosen({ step }));
  }

  protected loadExample(): void {
    const game = gameOfChoice({ board: EXAMPLE_BOARD, cell: EXAMPLE_CELL });
    this.store.dispatch(NewGameActions.requested({ game }));
  }

  protected showPrintout(): void {
    void this.dialogs.open(import('../dialogs/printout-dialog'));
  }
}
