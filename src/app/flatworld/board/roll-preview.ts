import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Roll, exitOf, fallerOf } from '@engine/flatworld/roll';
import { findTargets } from '@engine/flatworld/threats';
import { Square, World } from '@engine/flatworld/world';
import { COMPASS, DIRECTIONS } from '@engine/grid';
import { injectColours } from './roundy-pictures';

/** Marks are drawn as if a cell had at least this many pixels. */
const SMALLEST_SCALE = 24;
/** Where the arrow's head stands between the last square and the first one beyond the edge. */
const HEAD_REACH = 0.36;

function middle({ x, z }: Square): string {
  return `${x - 0.5} ${z - 0.5}`;
}

/**
 * A roll before it is made: dashed lines to everyone who can hit the roller, an arrow along its
 * way, and a cross on the one who would fall. Its content, the Roundies, goes over the lines.
 */
@Component({
  selector: 'g[appRollPreview]',
  templateUrl: './roll-preview.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RollPreview {
  readonly world = input.required<World>();
  /** The Roundy whose lines are shown, whether or not it has a roll to make. */
  readonly roundy = input.required<Square | undefined>();
  readonly roll = input.required<Roll | null>();
  readonly scale = input.required<number>();

  protected readonly colours = injectColours();
  protected readonly unit = computed(() => Math.max(1, SMALLEST_SCALE / this.scale()));
  protected readonly threats = computed(() => {
    const from = this.roundy();
    return (
      from &&
      findTargets(this.world(), from)
        .map(({ roundy }) => `M${middle(from)}L${middle(roundy)}`)
        .join('')
    );
  });
  protected readonly marks = computed(() => {
    const world = this.world();
    const roll = this.roll();
    if (!roll) return null;
    const roller = middle(roll.chain[0]);
    const { across, down } = COMPASS[roll.direction];
    const exit = exitOf(world.size, roll);
    const head = middle({
      x: exit.x - across * (1 - HEAD_REACH),
      z: exit.z - down * (1 - HEAD_REACH),
    });
    return {
      way: `M${roller}L${head}`,
      head: `translate(${head}) rotate(${45 * DIRECTIONS.indexOf(roll.direction)})`,
      faller: `translate(${middle(fallerOf(roll))})`,
    };
  });
}
