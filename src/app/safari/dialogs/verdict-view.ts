import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterNextRender,
  computed,
  inject,
  input,
  viewChild,
} from '@angular/core';
import { Cell, indexOf } from '@engine/grid';
import { sizeOf } from '@engine/safari/board';
import { cellsIn, showsDetail } from '../../grid/camera';
import { CellRing } from '../../grid/cell-ring';
import { GridView } from '../../grid/grid-view';
import { AnimalLayer } from '../board/animal-layer';
import { paintDifferences } from '../board/paintings';
import { CheckReport } from './check-report';

/** The answer of a check, and the program's own board with its wrong cells marked. */
@Component({
  selector: 'app-verdict-view',
  imports: [AnimalLayer, CellRing, GridView],
  template: `
    <p role="alert" [class.problem]="!report().correct">{{ report().explanation }}</p>
    <app-grid-view #grid label="The program’s board" [size]="size()" [describeCell]="describeCell">
      <span caption>The program’s board{{ anyWrong() ? ', with ✕ on wrong cells' : '' }}</span>
      <svg:g appAnimalLayer [view]="grid.view()" [painting]="painting()" [letterAt]="letterAt" />
      <svg:g appCellRing [cell]="report().chosen" [scale]="grid.view().scale" />
      <svg:path stroke="#fff" stroke-width="0.07" stroke-linecap="round" [attr.d]="crosses()" />
    </app-grid-view>
  `,
  styles: `
    :host {
      display: block;
    }

    p {
      font: var(--mat-sys-title-medium);
    }

    app-grid-view {
      height: min(380px, 100vw - 40px);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class VerdictView {
  readonly report = input.required<CheckReport>();

  private readonly grid = viewChild.required(GridView);

  protected readonly size = computed(() => sizeOf(this.report().board));
  protected readonly anyWrong = computed(() => this.report().expected.some(Boolean));
  protected readonly painting = computed(() =>
    paintDifferences(this.report().found, this.report().expected),
  );
  protected readonly crosses = computed(() => {
    const view = this.grid().view();
    if (!showsDetail(this.size(), view)) return '';
    return cellsIn(view)
      .filter((cell) => this.expectedAt(cell))
      .map(({ row, column }) => `M${column - 0.3} ${row - 0.9}l.2.2m0-.2l-.2.2`)
      .join('');
  });

  constructor() {
    const host = inject<ElementRef<Element>>(ElementRef).nativeElement;
    afterNextRender(() => host.scrollIntoView({ block: 'nearest' }));
  }

  protected readonly letterAt = ({ row, column }: Cell): string =>
    this.report().found[row - 1][column - 1];

  protected readonly describeCell = (cell: Cell): string => {
    const expected = this.expectedAt(cell);
    const verdict = expected ? `, wrong, should be ${String.fromCharCode(expected)}` : '';
    return `Row ${cell.row}, column ${cell.column}: ${this.letterAt(cell)}${verdict}`;
  };

  private expectedAt(cell: Cell): number {
    return this.report().expected[indexOf(this.size(), cell)];
  }
}
