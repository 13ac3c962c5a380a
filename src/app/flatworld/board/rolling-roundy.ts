import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  linkedSignal,
  output,
  untracked,
} from '@angular/core';
import { animationFrames, pairwise } from 'rxjs';
import { cellOf } from '../../../engine/flatworld/world';
import { COMPASS } from '../../../engine/grid';
import { Point, middleOf } from '../../grid/camera';
import { INK, star } from '../../grid/picture';
import { Playback } from '../../playback/playback.reducer';
import { Leg } from '../state/leg';
import { RoundyFigure } from './roundy-figure';
import { COLOURS } from './roundy-pictures';

/** How far a hit knocks a Roundy off its square, in cells, so that both can be seen. */
const KNOCK = 0.55;
const SMALLEST_FIGURE = 18;
const DEGREES_PER_CELL = 120;

/** Animates one leg of a roll. It only follows the state: the store's clock ends the leg. */
@Component({
  selector: 'g[appRollingRoundy]',
  imports: [RoundyFigure],
  template: `
    <svg:g [attr.transform]="transform()">
      @if (leg().wasHit && progress() === 0) {
        <svg:path
          class="burst"
          stroke-width="3"
          transform="scale(0.01)"
          [attr.d]="burst"
          [attr.fill]="colours.hit"
          [attr.stroke]="ink"
        />
      }
      <svg:g appRoundyFigure [number]="leg().roundy.id" [unhappy]="true" />
    </svg:g>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RollingRoundy {
  readonly leg = input.required<Leg>();
  readonly playback = input.required<Playback>();
  /** Pixels per cell. */
  readonly scale = input.required<number>();
  readonly moved = output<Point>();

  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  /** In milliseconds at normal speed. Each leg starts from nothing. */
  private readonly elapsed = linkedSignal({ source: this.leg, computation: () => 0 });

  protected readonly ink = INK;
  protected readonly colours = COLOURS;
  protected readonly burst = star(8, 74, 50);
  protected readonly progress = computed(() => {
    const { pause, travel } = this.leg();
    return Math.max(0, Math.min(1, (this.elapsed() - pause) / travel));
  });
  private readonly way = computed(() => {
    const { roundy, to, direction, wasHit } = this.leg();
    const { x, y } = middleOf(cellOf(roundy));
    const { across, down } = COMPASS[direction];
    const knock = wasHit ? KNOCK : 0;
    return { from: { x: x + across * knock, y: y + down * knock }, to: middleOf(cellOf(to)) };
  });
  private readonly position = computed(() => {
    const [{ from, to }, done] = [this.way(), this.progress()];
    return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
  });
  protected readonly transform = computed(() => {
    const [{ from, to }, { x, y }] = [this.way(), this.position()];
    // Whole turns only, so that the number is upright at either end.
    const turns = Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) * DEGREES_PER_CELL) / 360);
    const angle = (to.x < from.x ? -360 : 360) * Math.min(turns, 3) * this.progress();
    const size = Math.max(1, SMALLEST_FIGURE / this.scale());
    return `translate(${x} ${y}) rotate(${angle}) scale(${size}) translate(-0.5 -0.5)`;
  });

  constructor() {
    effect((onCleanup) => {
      const { playing, speed } = this.playback();
      if (!playing || this.reducedMotion.matches) return;
      const frames = animationFrames()
        .pipe(pairwise())
        .subscribe(([before, now]) =>
          this.elapsed.update((time) => time + (now.elapsed - before.elapsed) * speed),
        );
      onCleanup(() => frames.unsubscribe());
    });
    effect(() => {
      const position = this.position();
      untracked(() => this.moved.emit(position));
    });
  }
}
