import { ChangeDetectionStrategy, Component, effect, inject, untracked } from '@angular/core';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import { Router } from '@angular/router';
import { Puzzle } from '@engine/saved-game';
import { Store } from '@ngrx/store';
import { DialogFrame } from '../../ui/dialogs/dialog-frame';
import { workerJob } from '../../ui/workers/worker-job';
import { NewGameActions } from '../games.actions';
import { Import, ImportRequest } from './read-import';
import { Given, Submission, TextSource } from './text-source';

export interface ImportDialogData {
  readonly puzzle: Puzzle | null;
  readonly given: Given | null;
}

const LINK = /^https?:\/\/\S{1,200}?(\/(?:safari|flatworld)\/?[?#]\S*)$/;

/** Opens a board, a saved game or a link from a paste or a file. */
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
  private readonly router = inject(Router);
  private readonly dialog = inject(MatDialogRef);

  protected readonly data = inject<ImportDialogData>(MAT_DIALOG_DATA);
  protected readonly job = workerJob<ImportRequest, Import>(
    () => new Worker(new URL('./import.worker', import.meta.url), { type: 'module' }),
  );

  private submission: Submission = { text: '' };

  constructor() {
    effect(() => {
      const found = this.job.value();
      if (found) untracked(() => this.open(found));
    });
  }

  protected read(submission: Submission): void {
    this.submission = submission;
    const address = LINK.exec(submission.text.trim())?.[1];
    if (!address) return this.job.start({ ...submission, puzzle: this.data.puzzle });
    // A link opens here as it would in the address bar, whichever site it was made on.
    void this.router.navigateByUrl(address);
    this.dialog.close();
  }

  private open(found: Import): void {
    const { name } = this.submission;
    if (found === 'printout') void this.router.navigate(['/check'], { info: this.submission });
    else this.store.dispatch(NewGameActions.requested({ ...found, ...(name && { name }) }));
    this.dialog.close();
  }
}
