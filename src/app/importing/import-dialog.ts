import { ChangeDetectionStrategy, Component, effect, inject, untracked } from '@angular/core';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import { Store } from '@ngrx/store';
import { Puzzle, SavedGame } from '../../engine/saved-game';
import { DialogFrame } from '../dialogs/dialog-frame';
import { NewGameActions } from '../saved-games/saved-games.actions';
import { Submission, TextSource } from './text-source';
import { workerJob } from './worker-job';

export interface ImportDialogData {
  readonly puzzle: Puzzle;
  readonly given: File | string | null;
}

@Component({
  selector: 'app-import-dialog',
  imports: [DialogFrame, TextSource],
  template: `
    <app-dialog-frame heading="Open a board or a saved game">
      @if (data.puzzle === 'safari') {
        Rows of L, T, W and D or of the animals’ names, from a sheet, a spreadsheet or a program.
      } @else {
        Rows with a dot for a free square and an O for a Roundy, from a sheet, a spreadsheet or a
        program.
      }
      Your current game stays among the recent games.
      <app-text-source
        label="Board or saved game"
        submitLabel="Open"
        [given]="data.given"
        [busy]="job.busy()"
        [problem]="job.problem()"
        (submitted)="read($event)"
      />
    </app-dialog-frame>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ImportDialog {
  private readonly store = inject(Store);
  private readonly dialog = inject(MatDialogRef);

  protected readonly data = inject<ImportDialogData>(MAT_DIALOG_DATA);
  protected readonly job = workerJob<Submission & { puzzle: Puzzle }, SavedGame>(
    () => new Worker(new URL('./import.worker', import.meta.url), { type: 'module' }),
  );

  constructor() {
    effect(() => {
      const game = this.job.value();
      if (game) untracked(() => this.open(game));
    });
  }

  protected read(submission: Submission): void {
    this.job.start({ ...submission, puzzle: this.data.puzzle });
  }

  private open(game: SavedGame): void {
    this.store.dispatch(NewGameActions.requested({ game }));
    this.dialog.close();
  }
}
