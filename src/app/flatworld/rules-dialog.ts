import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Roll, worldAfterRoll } from '@engine/flatworld/roll';
import { findUnhappy } from '@engine/flatworld/threats';
import { World, cellOf, worldOf } from '@engine/flatworld/world';
import { viewOf } from '../grid/camera';
import { CellRing } from '../grid/cell-ring';
import { DialogFrame } from '../ui/dialogs/dialog-frame';
import { GroundLayer } from './board/ground-layer';
import { Aim, RollPreview } from './board/roll-preview';
import { RoundyLayer } from './board/roundy-layer';
import { COLOURS } from './board/roundy-pictures';

// One small game in three pictures: Roundy 1 rolls at Roundy 2, and Roundy 3 looks on.
const WORLD = worldOf({ width: 4, height: 3 }, [
  { x: 1, z: 1 },
  { x: 3, z: 1 },
  { x: 2, z: 3 },
]);
const ROLL: Roll = { direction: 'E', chain: WORLD.roundies.slice(0, 2) };
const [ROLLER] = ROLL.chain;

const RULES: readonly { text: string; world: World; aim: Aim | null }[] = [
  {
    text: 'Once you have placed yours, Roundies that share a row, a column or a diagonal are unhappy.',
    world: WORLD,
    aim: { square: ROLLER, way: 'none' },
  },
  {
    text: 'Pick one, and it stops where it hits another, who rolls on; the last one falls off the edge.',
    world: WORLD,
    aim: { square: ROLLER, way: ROLL.direction },
  },
  {
    text: 'The square that you pick is the one that empties. Save all you can, until nobody is unhappy.',
    world: worldAfterRoll(WORLD, ROLL),
    aim: null,
  },
];

/** Flatworld's rules, as three pictures that the board's own layers draw. */
@Component({
  selector: 'app-flatworld-rules-dialog',
  imports: [CellRing, DialogFrame, GroundLayer, RollPreview, RoundyLayer],
  template: `
    <app-dialog-frame heading="The rules of Flatworld">
      @for (rule of rules; track rule.text) {
        <figure>
          <svg aria-hidden="true" text-anchor="middle" viewBox="0 0 4 3">
            <g appGroundLayer [view]="view" />
            @if (!$first) {
              <g appCellRing [cell]="picked" [colour]="highlight" [scale]="view.scale" />
            }
            <g appRollPreview [world]="rule.world" [aim]="rule.aim" [scale]="view.scale">
              <g
                appRoundyLayer
                [roundies]="rule.world.roundies"
                [unhappy]="rule.unhappy"
                [view]="view"
              />
            </g>
          </svg>
          <figcaption>{{ rule.text }}</figcaption>
        </figure>
      }
      <p>
        To plan, pick Roundies before you place. That marks their squares to keep, and shades their
        lines. Place yours in the light, and roll those in the shade.
      </p>
    </app-dialog-frame>
  `,
  styles: `
    figure {
      display: flex;
      align-items: center;
      gap: 14px;
      margin: 4px 0 12px;
      font-size: clamp(14px, 3vw, 17px);
      line-height: 1.35;
    }

    p {
      margin: 0;
    }

    svg {
      flex: none;
      width: clamp(112px, 30vw, 160px);
      overflow: visible;
      letter-spacing: normal;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class FlatworldRulesDialog {
  protected readonly view = viewOf(WORLD.size, { width: 160, height: 120 }, null);
  protected readonly picked = cellOf(ROLLER);
  protected readonly highlight = COLOURS.hit;
  protected readonly rules = RULES.map((rule) => ({
    ...rule,
    unhappy: new Set(findUnhappy(rule.world)),
  }));
}
