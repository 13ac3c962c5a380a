import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  effect,
  input,
  linkedSignal,
  model,
  output,
  untracked,
  viewChild,
} from '@angular/core';
import { MatCard } from '@angular/material/card';
import { Cell, Size, formatSize } from '@engine/grid';
import { IconButton } from '../ui/icons/icon-button';
import { observeSize } from '../ui/observe-size';
import {
  Camera,
  Point,
  cellUnderPoint,
  centreOf,
  closeUpOf,
  isInView,
  middleOf,
  panned,
  revealing,
  showsDetail,
  viewOf,
  zoomed,
} from './camera';
import { cursorAfterKey } from './cursor-keys';
import { Gestures, pointOf } from './gestures';
import { GridCells, cellId, cellOfElement, freshGridId } from './grid-cells';
import { Rulers, labelWidth } from './rulers';

const RULER_HEIGHT = 18;
const ZOOM_STEP = 2;
const SMALLEST_CURSOR = 18;
const SMALLEST_FRAME = 100;

/**
 * A board's frame: coordinates, zoom and pan, the keyboard cursor and the accessible cells.
 * Its content is the drawing, in board units, which reads {@link view} to draw only what shows.
 */
@Component({
  selector: 'app-grid-view',
  imports: [Gestures, GridCells, IconButton, MatCard, Rulers],
  templateUrl: './grid-view.html',
  styleUrl: './grid-view.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GridView {
  readonly size = input.required<Size>();
  readonly label = input.required<string>();
  /** Names each cell. A board without it is a picture, not a control. */
  readonly describeCell = input<((cell: Cell) => string) | null>(null);
  /** A point to keep in view whenever it moves. */
  readonly follow = input<Point | null>(null);
  /** Whether the followed point has to be legible: a large board zooms in as this turns on. */
  readonly closeUp = input(false);
  /** Turns the cell under the pointer into the one that was meant. */
  readonly snap = input((cell: Cell) => cell);
  readonly camera = model<Camera | null>(null);
  readonly activated = output<Cell>();
  /** The cell under the mouse or the keyboard cursor. */
  readonly pointed = output<Cell | null>();

  private readonly frameElement = viewChild.required<ElementRef<Element>>('frameElement');
  private readonly sizeKey = computed(() => formatSize(this.size()));
  protected readonly frame = observeSize(this.frameElement);
  private readonly room = computed(() => {
    const { width, height } = this.frame() ?? { width: 0, height: 0 };
    return {
      width: Math.max(SMALLEST_FRAME, width - labelWidth(this.size().height)),
      height: Math.max(SMALLEST_FRAME, height - RULER_HEIGHT),
    };
  });

  readonly view = computed(() => viewOf(this.size(), this.room(), this.camera()));
  readonly cursor = linkedSignal<string, Cell>({
    source: this.sizeKey,
    computation: () => ({ row: 1, column: 1 }),
  });

  /** Where the visible part of the board begins in the frame, in pixels. */
  protected readonly corner = computed(() => {
    const { width, scale } = this.view();
    const spare = this.room().width - width * scale;
    return { x: Math.round(labelWidth(this.size().height) + spare / 2), y: RULER_HEIGHT };
  });
  protected readonly gridId = freshGridId();
  protected readonly cursorId = computed(() => cellId(this.gridId, this.cursor()));
  protected readonly cursorBox = computed(() => {
    const { x, y } = middleOf(this.cursor());
    return `translate(${x} ${y}) scale(${Math.max(1, SMALLEST_CURSOR / this.view().scale)})`;
  });
  protected readonly zoomStep = ZOOM_STEP;

  constructor() {
    effect(() => {
      const point = this.follow();
      if (point && this.frame()) untracked(() => this.reveal(point));
    });
    effect(() => {
      const point = this.closeUp() && untracked(this.follow);
      if (point) untracked(() => this.closeUpOn(point));
    });
  }

  reveal(point: Point): void {
    if (this.view().zoom > 1) this.camera.set(revealing(this.view(), point));
  }

  protected fit(): void {
    this.zoomBy(0);
  }

  protected zoomBy(factor: number, anchor = this.pointOfInterest()): void {
    this.camera.set(zoomed(this.view(), factor, anchor));
  }

  protected pinch({ factor, at }: { factor: number; at: Point }): void {
    this.zoomBy(factor, this.toBoardUnits(at));
  }

  protected drag(by: Point): void {
    this.camera.set(panned(this.view(), by));
  }

  protected tap(event: MouseEvent): void {
    const cell = cellOfElement(event.target) ?? this.cellUnder(event);
    if (!cell) return;
    this.cursor.set(cell);
    this.activated.emit(cell);
  }

  protected hover(event: PointerEvent): void {
    // A finger cannot hover, and its tap must do one thing only.
    if (event.pointerType !== 'touch') this.pointed.emit(this.cellUnder(event));
  }

  protected showCursor(): void {
    this.reveal(middleOf(this.cursor()));
    this.pointed.emit(this.cursor());
  }

  protected handleKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const moved = cursorAfterKey(event, this.cursor(), this.size());
    if (moved) this.cursor.set(moved);
    else if (event.key === 'Enter' || event.key === ' ') this.activated.emit(this.cursor());
    else if (event.key === '+' || event.key === '=')
      this.zoomBy(ZOOM_STEP, middleOf(this.cursor()));
    else if (event.key === '-') this.zoomBy(1 / ZOOM_STEP);
    else if (event.key === '0') this.fit();
    else return;
    event.preventDefault();
    this.showCursor();
  }

  private closeUpOn(point: Point): void {
    if (!showsDetail(this.size(), this.view())) this.camera.set(closeUpOf(this.view(), point));
  }

  /** The buttons zoom in on the action if it is in view, and otherwise on the middle. */
  private pointOfInterest(): Point {
    const [view, point] = [this.view(), this.follow()];
    return point && isInView(view, cellUnderPoint(point)) ? point : centreOf(view);
  }

  private toBoardUnits({ x, y }: Point): Point {
    const frame = this.frameElement().nativeElement.getBoundingClientRect();
    const { left, top, scale } = this.view();
    return {
      x: left + (x - frame.x - this.corner().x) / scale,
      y: top + (y - frame.y - this.corner().y) / scale,
    };
  }

  private cellUnder(event: MouseEvent): Cell | null {
    const cell = cellUnderPoint(this.toBoardUnits(pointOf(event)));
    return isInView(this.view(), cell) ? this.snap()(cell) : null;
  }
}
