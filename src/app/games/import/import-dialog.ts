import { ChangeDetectionStrategy, Component, effect, inject, untracked } from '@angular/core';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import { Puzzle } from '@engine/saved-game';
import { Store } from '@ngrx/store';
import { DialogFrame } from '../../ui/dialogs/dialog-frame';
import { workerJob } from '../../ui/workers/worker-job';
import { NewGameActions } from '../games.actions';
import { ImportActions } from './import.actions';
import { Import, ImportRequest } from './read-import';
import { Submission, TextSource } from './text-source';

export interface ImportDialogData {
  readonly puzzle: Puzzle | null;
  readonly given: File | string | null;
}

/** Opens a board or a saved game from a paste or a file. */
@Component({
  selector: 'app-import-dialog',
  imports: [DialogFrame, TextSource],
  template: `
    <app-dialog-frame heading="Open a board or a saved game">
      @if (data.puzzle !== 'flatworld') {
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
  protected readonly job = workerJob<ImportRequest, Import>(
    () => new Worker(new URL('./import.worker', import.meta.url), { type: 'module' }),
  );

  constructor() {
    effect(() => {
      const found = this.job.value();
      if (found) untracked(() => this.open(found));
    });
  }

  protected read(submission: Submission): void {
    this.job.start({ ...submission, puzzle: this.data.puzzle });
  }

  private open(found: Import): void {
    if ('wrongPrintout' in found) {
      this.store.dispatch(ImportActions.wrongPrintoutFound(found.wrongPrintout));
    } else {
      this.store.dispatch(NewGameActions.requested(found));
      this.dialog.close();
    }
  }
}
