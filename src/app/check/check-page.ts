import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  InjectionToken,
  afterRenderEffect,
  computed,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { Router } from '@angular/router';
import { unreadable } from '@engine/safari/check/verdict';
import { NamedVerdict, summarise } from '@engine/safari/check/results-table';
import { printBoard } from '@engine/safari/text/printout';
import { Observable, catchError, of, scan, startWith, switchMap, take } from 'rxjs';
import { Given, TextSource } from '../games/import/text-source';
import { PictureSymbols } from '../grid/picture-symbols';
import { ANIMAL_PICTURES } from '../safari/board/animal-pictures';
import { fromWorker } from '../ui/from-worker';
import { isSpokenFor } from '../ui/shortcuts/shortcuts';
import type { CheckRequest } from './check.worker';
import { ResultsTable } from './results-table';
import { VerdictBadge } from './verdict-badge';
import { VerdictView } from './verdict-view';

/** What a program prints that forgets the diagonals. */
const EXAMPLE = `Board at start:
${printBoard(['WWDTTL', 'DTDLDL', 'WDTWTL', 'DTDLLL', 'DLLTTD', 'DLWTDW'])}

Chosen cell: [4,2]: T

Board after conquer:
${printBoard(['---TTL', '-T-LDL', '--TWTL', '---LLL', '-LLTTD', '-LWTDW'])}

Total conquered cells: 12`;

/** What was checked last. It outlives the page, so that Back from a board finds the class again. */
const LATEST_REQUEST = new InjectionToken('Latest check', {
  factory: () => signal<CheckRequest | null>(null),
});

/** Checks the output of Safari solutions: one that is pasted, or the files of a whole class. */
@Component({
  selector: 'app-check-page',
  imports: [MatButton, PictureSymbols, ResultsTable, TextSource, VerdictBadge, VerdictView],
  templateUrl: './check-page.html',
  styleUrl: './check-page.scss',
  host: { '(document:paste)': 'takePaste($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CheckPage {
  /** Null as soon as the form is edited, so that no verdict outlives its text. */
  protected readonly request = inject(LATEST_REQUEST);
  /** What was pasted or dropped on another page comes along with the navigation. */
  protected readonly given = signal(
    (inject(Router).currentNavigation()?.extras.info as Given | undefined) ??
      sourceOf(this.request()),
  );
  protected readonly results = toSignal(
    toObservable(this.request).pipe(
      switchMap((request) => (request ? verdictsOn(request) : of([]))),
    ),
    { initialValue: [] },
  );
  protected readonly total = computed(() => this.request()?.sources.length ?? 0);
  protected readonly isPasted = computed(() => typeof this.request()?.sources[0] === 'string');
  protected readonly pictures = ANIMAL_PICTURES;
  protected readonly summarise = summarise;

  private readonly answer = viewChild.required<ElementRef<Element>>('answer');

  constructor() {
    // On a narrow screen the verdict lies below the form.
    afterRenderEffect(() => {
      if (this.results().length === 1) {
        this.answer().nativeElement.scrollIntoView({ block: 'nearest' });
      }
    });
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

/** The paste that a request was made from, to fill the form with again. Files need no form. */
function sourceOf(request: CheckRequest | null): Given | null {
  const text = request?.sources[0];
  return typeof text === 'string' ? { text, size: request?.size } : null;
}

/** The verdicts so far, growing as the worker gets through the sources. */
function verdictsOn(request: CheckRequest): Observable<readonly NamedVerdict[]> {
  const create = (): Worker =>
    new Worker(new URL('./check.worker', import.meta.url), { type: 'module' });
  return fromWorker<NamedVerdict>(create, request).pipe(
    catchError(({ message }: Error) =>
      request.sources.map((source) => ({
        ...unreadable(message),
        file: typeof source === 'string' ? '' : source.name,
      })),
    ),
    take(request.sources.length),
    scan((results: readonly NamedVerdict[], result) => [...results, result], []),
    startWith([]),
  );
}
