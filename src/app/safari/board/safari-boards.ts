import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { Cell, indexOf, sameCell } from '@engine/grid';
import { Board, CONQUERED_MARK, animalAt, sizeOf } from '@engine/safari/board';
import { Conquest } from '@engine/safari/conquest';
import { ConquestMap } from '@engine/safari/fast/conquest-map';
import { counted, formatNumber } from '@engine/wording';
import { Camera, middleOf } from '../../grid/camera';
import { CellRing } from '../../grid/cell-ring';
import { GridView } from '../../grid/grid-view';
import { CallStack } from '../recursion/call-stack';
import { RecursionFrame, formatCall } from '../recursion/recursion-frame';
import { RecursionMarks } from '../recursion/recursion-marks';
import { AnimalLayer } from './animal-layer';
import { BestMark } from './best-mark';
import { paintBoard, paintMap } from './paintings';

/** The board at the start, and beside it the board after or the call stack. Both zoom together. */
@Component({
  selector: 'app-safari-boards',
  imports: [AnimalLayer, BestMark, CallStack, CellRing, GridView, RecursionMarks],
  templateUrl: './safari-boards.html',
  styleUrl: './safari-boards.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SafariBoards {
  readonly board = input.required<Board>();
  readonly chosen = input.required<Cell | null>();
  readonly conquest = input.required<Conquest | null>();
  readonly map = input.required<ConquestMap | null>();
  readonly frame = input.required<RecursionFrame | null>();
  readonly tracing = input.required<boolean>();
  readonly cellClicked = output<Cell>();

  private readonly shownConquest = computed(() => this.frame()?.conquest ?? this.conquest());

  protected readonly counted = counted;
  protected readonly camera = signal<Camera | null>(null);
  protected readonly size = computed(() => sizeOf(this.board()));
  protected readonly follow = computed(() => {
    const cell = this.frame()?.step.cell ?? this.chosen();
    return cell && middleOf(cell);
  });

  protected readonly caption = computed(() => {
    const step = this.frame()?.step;
    if (step) return `Depth ${formatNumber(step.depth)}: ${formatCall(step.cell)}`;
    return this.map() ? 'What each cell would conquer' : 'Board at start';
  });

  protected readonly painting = computed(() =>
    paintBoard(this.board(), this.shownConquest(), this.frame()?.path),
  );
  protected readonly mapPainting = computed(() => {
    const map = this.map();
    return map && paintMap(this.board(), map);
  });

  // These three are read while rendering, so whatever signal they read refreshes their reader.
  protected readonly letterAtStart = (cell: Cell): string => animalAt(this.board(), cell).letter;

  protected readonly letterAfter = (cell: Cell): string =>
    this.isConquered(cell) ? CONQUERED_MARK : this.letterAtStart(cell);

  protected readonly describeCell = (cell: Cell): string => {
    const [chosen, map] = [this.chosen(), this.map()];
    return [
      `Row ${cell.row}, column ${cell.column}: ${animalAt(this.board(), cell).name}`,
      chosen && sameCell(cell, chosen) && 'chosen',
      this.isConquered(cell) && 'conquered',
      map && `would conquer ${map.counts[indexOf(this.size(), cell)]}`,
      map && sameCell(cell, map.best) && 'best start',
    ]
      .filter(Boolean)
      .join(', ');
  };

  private isConquered(cell: Cell): boolean {
    return this.shownConquest()?.conquered[indexOf(this.size(), cell)] === 1;
  }
}
