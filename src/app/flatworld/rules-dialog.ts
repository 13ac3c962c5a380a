import { ChangeDetectionStrategy, Component } from '@angular/core';
import { DialogFrame } from '../ui/dialogs/dialog-frame';

/** Flatworld's rules, in a few sentences. */
@Component({
  selector: 'app-flatworld-rules-dialog',
  imports: [DialogFrame],
  template: `
    <app-dialog-frame heading="The rules of Flatworld">
      <p>
        Place the last Roundy on a free square. Roundies that share a row, a column or a diagonal
        then become <b>unhappy</b>, and grow spikes.
      </p>
      <p>
        Pick an unhappy Roundy and it rolls at its nearest target. It stops on the square of the one
        it hits, which rolls on in the same direction. The last one falls off the edge.
      </p>
      <p>
        To roll another way, drag the Roundy that way. Or press <b>Aim</b>, pick a Roundy or a free
        square on one of its lines, and press <b>Roll</b>. The direction decides who falls, but not
        how many survive: every roll costs one Roundy, and frees the square that it started from.
      </p>
      <p>
        Play until nobody is unhappy and the world is <b>at peace</b>. The <b>target</b> is the most
        that can be saved with the best placement, and <b>par</b> the most once yours stands.
      </p>
      <p>Squares are written (x, z), from 1 at the top left. North is up.</p>
    </app-dialog-frame>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class FlatworldRulesDialog {}
