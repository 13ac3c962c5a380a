import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Router } from '@angular/router';
import { Size } from '@engine/grid';
import { isPassedOver } from '@engine/safari/check/class-files';
import { printBoard } from '@engine/safari/text/printout';
import { Store } from '@ngrx/store';
import { Given, Submission, TextSource } from '../games/import/text-source';
import { PictureSymbols } from '../grid/picture-symbols';
import { ANIMAL_PICTURES } from '../safari/board/animal-pictures';
import { isSpokenFor } from '../ui/shortcuts/shortcuts';
import { ResultsTable } from './results-table';
import { CheckFormActions } from './state/check.actions';
import { checkFeature } from './state/check.reducer';
import { Checker } from './state/checker';
import { VerdictBadge } from './verdict-badge';
import { VerdictText } from './verdict-text';
import { VerdictView } from './verdict-view';

/** What a program prints that forgets the diagonals. */
const EXAMPLE = `Board at start:
${printBoard(['WWDTTL', 'DTDLDL', 'WDTWTL', 'DTDLLL', 'DLLTTD', 'DLWTDW'])}

Chosen cell: [4,2]: T

Board after conquer:
${printBoard(['---TTL', '-T-LDL', '--TWTL', '---LLL', '-LLTTD', '-LWTDW'])}

Total conquered cells: 12`;

/** Checks the output of Safari solutions: one that is pasted, or the files of a whole class. */
@Component({
  selector: 'app-check-page',
  imports: [
    MatButton,
    PictureSymbols,
    ResultsTable,
    TextSource,
    VerdictBadge,
    VerdictText,
    VerdictView,
  ],
  templateUrl: './check-page.html',
  styleUrl: './check-page.scss',
  host: { '(document:paste)': 'takePaste($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CheckPage {
  private readonly store = inject(Store);
  private readonly checker = inject(Checker);
  private readonly results = this.store.selectSignal(checkFeature.selectResults);
  private readonly answer = viewChild.required<ElementRef<Element>>('answer');

  protected readonly printout = this.store.selectSignal(checkFeature.selectPrintout);
  protected readonly verdict = this.store.selectSignal(checkFeature.selectVerdict);
  protected readonly hasTable = this.store.selectSignal(checkFeature.selectHasTable);
  protected readonly classStatus = this.store.selectSignal(checkFeature.selectClassStatus);
  /** What was pasted or dropped on another page comes along with the navigation. */
  protected readonly given = signal(
    (inject(Router).currentNavigation()?.extras.info as Given | undefined) ?? this.printout(),
  );
  protected readonly pictures = ANIMAL_PICTURES;

  constructor() {
    // On a narrow screen the answer lies below the form.
    afterRenderEffect(() => {
      if (this.verdict() || this.hasTable()) {
        this.answer().nativeElement.scrollIntoView({ block: 'nearest' });
      }
    });
  }

  /** With an empty box, the table's files are checked again, as for another size. */
  protected submit({ text, size }: Submission): void {
    const names = text ? [] : this.results().map(({ file }) => file);
    this.store.dispatch(
      names.length > 0
        ? CheckFormActions.filesSubmitted({ names, passedOver: [], size })
        : CheckFormActions.printoutSubmitted({ printout: { text, size } }),
    );
  }

  protected async submitFiles(files: readonly File[], size?: Size): Promise<void> {
    const names = await this.checker.holdFiles(files.filter(({ name }) => !isPassedOver(name)));
    const passedOver = files.map(({ name }) => name).filter(isPassedOver);
    this.store.dispatch(CheckFormActions.filesSubmitted({ names, passedOver, size }));
  }

  protected edit(): void {
    this.store.dispatch(CheckFormActions.edited());
  }

  protected takePaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text');
    // A link or a saved game is no printout, and opens as it does on any page.
    if (!text || isSpokenFor(event) || /^\s*(?:https?:|\{)/.test(text)) return;
    event.stopPropagation();
    this.given.set({ text });
  }

  protected tryExample(): void {
    this.given.set({ text: EXAMPLE });
  }
}
