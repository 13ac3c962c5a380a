import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatSort, MatSortHeader, Sort } from '@angular/material/sort';
import {
  CSV_OPTIONS,
  NamedVerdict,
  compareNames,
  recordOf,
} from '@engine/safari/check/results-table';
import { printable } from '@engine/wording';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { download } from '../ui/download';
import { Icon } from '../ui/icons/icon';
import { VerdictBadge } from './verdict-badge';
import { VerdictView } from './verdict-view';

const BEST_FIRST = ['right', 'other-notation', 'wrong', 'unreadable'];

/** What each column is sorted by. */
const SORT_KEYS: Readonly<Record<string, (result: NamedVerdict) => string | number>> = {
  file: ({ file }) => file,
  verdict: ({ verdict }) => BEST_FIRST.indexOf(verdict),
  runs: ({ runs, runsRight }) => Math.round((1_000 * runsRight) / (runs || 1)),
  cause: ({ likelyCauses }) => likelyCauses.join(),
};

/** A row for each file, to sort, to open and to save. */
@Component({
  selector: 'app-results-table',
  imports: [Icon, MatButton, MatSort, MatSortHeader, VerdictBadge, VerdictView],
  templateUrl: './results-table.html',
  styleUrl: './results-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultsTable {
  readonly results = input.required<readonly NamedVerdict[]>();
  readonly complete = input.required<boolean>();

  protected readonly sort = signal<Sort>({ active: 'file', direction: 'asc' });
  protected readonly opened = signal<NamedVerdict | null>(null);
  protected readonly sorted = computed(() => {
    const { active, direction } = this.sort();
    const keyOf = (result: NamedVerdict): string => String(SORT_KEYS[active](result));
    const sign = direction === 'desc' ? -1 : 1;
    return this.results().toSorted((a, b) => sign * compareNames(keyOf(a), keyOf(b)));
  });
  protected readonly printable = printable;

  protected toggle(result: NamedVerdict): void {
    this.opened.update((opened) => (opened === result ? null : result));
  }

  protected save(): void {
    const csv = stringify(this.sorted().map(recordOf), CSV_OPTIONS);
    download('safari-results.csv', 'text/csv', csv);
  }
}
