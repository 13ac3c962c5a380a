import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { NamedVerdict } from '@engine/safari/check/results-table';
import { ShownRun } from '@engine/safari/check/verdict';
import { Store } from '@ngrx/store';
import { VerdictActions } from '../games/games.actions';
import { gameOfChoice } from '../games/kept-game';
import { ResultBoard } from './result-board';

/** A verdict's notes, and the run that it shows beside the right answer. */
@Component({
  selector: 'app-verdict-view',
  imports: [MatButton, ResultBoard],
  template: `
    @for (note of verdict().notes; track $index) {
      <p>{{ note }}</p>
    }
    @if (verdict().shown; as run) {
      <div class="boards">
        <app-result-board label="The right result" side="expected" [run]="run" />
        <app-result-board label="The program’s result" side="found" [run]="run" />
      </div>
      <footer>
        <span>
          The white ring is the chosen cell.
          {{ run.step ? 'Yellow marks the first wrong step, and red the wrong cells.' : '' }}
        </span>
        <button matButton="outlined" (click)="open(run)">Open in Safari</button>
      </footer>
    }
  `,
  styles: `
    :host {
      display: block;
      /* Its boards follow the width of a table, and do not set it. */
      contain: inline-size;
    }

    .boards {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
      gap: 16px;
      margin: 16px 0 12px;
    }

    footer {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 8px 16px;
      color: var(--mat-sys-on-surface-variant);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class VerdictView {
  readonly verdict = input.required<NamedVerdict>();

  private readonly store = inject(Store);

  protected open({ board, chosen }: ShownRun): void {
    const game = gameOfChoice({ board, cell: chosen });
    this.store.dispatch(VerdictActions.runOpened({ game, name: this.verdict().file || undefined }));
  }
}
