import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogClose } from '@angular/material/dialog';
import { Store } from '@ngrx/store';
import { NewGameActions } from '../../games/games.actions';
import { Submission, TextSource } from '../../games/import/text-source';
import { gameOfChoice } from '../../games/kept-game';
import { DialogFrame } from '../../ui/dialogs/dialog-frame';
import { workerJob } from '../../ui/workers/worker-job';
import { CheckReport } from './check-report';
import { VerdictView } from './verdict-view';

/** Takes another program's printout, and shows the verdict on it. */
@Component({
  selector: 'app-check-dialog',
  imports: [DialogFrame, MatButton, MatDialogClose, TextSource, VerdictView],
  template: `
    <app-dialog-frame heading="Check a solution">
      Give it what your program printed: the board, the chosen cell and the board after.
      <app-text-source
        #source
        label="Printout"
        submitLabel="Check"
        [given]="given?.text ?? null"
        [givenSize]="given?.size"
        [busy]="job.busy()"
        [problem]="job.problem()"
        (submitted)="job.start($event)"
      />
      @let report = source.message() ? null : job.value();
      @if (report) {
        <app-verdict-view [report]="report" />
      }
      @if (report) {
        <button actions matButton mat-dialog-close (click)="open(report)">Play this board</button>
      }
    </app-dialog-frame>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class CheckDialog {
  private readonly store = inject(Store);

  protected readonly given = inject<Submission | null>(MAT_DIALOG_DATA);
  protected readonly job = workerJob<Submission, CheckReport>(
    () => new Worker(new URL('./check.worker', import.meta.url), { type: 'module' }),
  );

  protected open({ board, chosen }: CheckReport): void {
    this.store.dispatch(NewGameActions.requested({ game: gameOfChoice({ board, cell: chosen }) }));
  }
}
