import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { COMPASS, cellAt } from '@engine/grid';
import { sizeOf } from '@engine/safari/board';
import { View, isInView, middleOf, showsDetail } from '../../grid/camera';
import { CellRing } from '../../grid/cell-ring';
import { ALARM, HIGHLIGHT, INK } from '../../grid/picture';
import { RecursionFrame } from './recursion-frame';

/** How far towards a refused neighbour its cross is drawn, in cells. */
const CROSS_REACH = 0.62;
const CROSS_REACH_AT_EDGE = 0.36;

/** The path back to the start, the current cell, and the neighbour that it was just refused. */
@Component({
  selector: 'g[appRecursionMarks]',
  imports: [CellRing],
  template: `
    <svg:path class="line" stroke-width="0.17" [attr.stroke]="colours.path" [attr.d]="path()" />
    <svg:path class="line" stroke="#fff" stroke-width="0.09" [attr.d]="path()" />
    <svg:g
      appCellRing
      [colour]="colours.current"
      [cell]="frame().step.cell"
      [scale]="view().scale"
    />
    @if (cross(); as at) {
      <svg:g
        stroke="#fff"
        stroke-width="0.05"
        [attr.transform]="'translate(' + at.x + ' ' + at.y + ')'"
      >
        <svg:circle r="0.22" [attr.fill]="colours.refused" />
        <svg:path class="line" d="M-.09-.09l.18.18m0-.18l-.18.18" />
      </svg:g>
    }
  `,
  styles: `
    .line {
      fill: none;
      stroke-linecap: round;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RecursionMarks {
  readonly frame = input.required<RecursionFrame>();
  readonly view = input.required<View>();

  protected readonly colours = { path: INK, current: HIGHLIGHT, refused: ALARM };

  /** Zoomed out, the path's own colour in the bitmap has to do. */
  protected readonly path = computed(() => {
    const [{ board, path }, view] = [this.frame(), this.view()];
    const size = sizeOf(board);
    if (!showsDetail(size, view)) return '';
    let outline = '';
    for (let link = 1; link < path.length; link++) {
      const ends = [cellAt(size, path[link - 1]), cellAt(size, path[link])];
      if (!ends.some((cell) => isInView(view, cell))) continue;
      const [from, to] = ends.map(middleOf);
      outline += `M${from.x} ${from.y}L${to.x} ${to.y}`;
    }
    return outline;
  });

  protected readonly cross = computed(() => {
    const { step } = this.frame();
    if (!('direction' in step) || step.kind === 'set-aside') return null;
    const { x, y } = middleOf(step.cell);
    const { across, down } = COMPASS[step.direction];
    const reach = step.kind === 'edge' ? CROSS_REACH_AT_EDGE : CROSS_REACH;
    return { x: x + across * reach, y: y + down * reach };
  });
}
