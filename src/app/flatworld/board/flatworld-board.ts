import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { planRoll } from '@engine/flatworld/roll';
import { safetyTest, stepsBetween } from '@engine/flatworld/threats';
import { Square, World, cellOf, squareOf } from '@engine/flatworld/world';
import { Cell, indexOf } from '@engine/grid';
import { middleOf, showsDetail } from '../../grid/camera';
import { CellRing } from '../../grid/cell-ring';
import { GridView } from '../../grid/grid-view';
import { Playback } from '../../puzzle-page/playback/playback';
import { Aim } from '../state/flatworld.state';
import { Leg } from '../state/leg';
import { GroundLayer } from './ground-layer';
import { RollPreview } from './roll-preview';
import { RollingRoundy } from './rolling-roundy';
import { RoundyLayer } from './roundy-layer';
import { COLOURS } from './roundy-pictures';

const SNAP_PIXELS = 12;

/** The world's squares and Roundies, with the preview of a roll and the roll itself. */
@Component({
  selector: 'app-flatworld-board',
  imports: [CellRing, GridView, GroundLayer, RollPreview, RollingRoundy, RoundyLayer],
  templateUrl: './flatworld-board.html',
  styleUrl: './flatworld-board.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FlatworldBoard {
  readonly world = input.required<World>();
  readonly unhappy = input.required<readonly number[]>();
  readonly leg = input.required<Leg | null>();
  readonly playback = input.required<Playback>();
  readonly aim = input.required<Aim | null>();
  readonly editing = input.required<boolean>();
  readonly marksSafeSquares = input.required<boolean>();
  readonly squareClicked = output<Square>();

  private readonly grid = viewChild.required(GridView);

  /** The square under the keyboard cursor. */
  readonly cursor = computed(() => squareOf(this.grid().cursor()));

  protected readonly colours = COLOURS;
  protected readonly cellOf = cellOf;
  protected readonly squareOf = squareOf;
  protected readonly pointed = signal<Cell | null>(null, {
    equal: (a, b) => a?.row === b?.row && a?.column === b?.column,
  });
  protected readonly detailed = computed(() => showsDetail(this.world().size, this.grid().view()));
  protected readonly unhappyIds = computed(() => new Set(this.unhappy()));
  protected readonly standing = computed(() => {
    const leg = this.leg();
    return this.world().roundies.filter(({ id }) => id !== leg?.roundy.id && id !== leg?.hitBy);
  });
  protected readonly isSafe = computed(() =>
    this.marksSafeSquares() && this.world().awaitingPlacement ? safetyTest(this.world()) : null,
  );
  protected readonly follow = computed(() => {
    const aim = this.aim();
    return aim && middleOf(cellOf(aim.square));
  });

  /** The roll that is aimed, or else the one that a click on the pointed square would make. */
  protected readonly preview = computed(() => {
    const [aim, pointed] = [this.aim(), this.pointed()];
    const from = aim?.square ?? (pointed && squareOf(pointed));
    if (!from || this.leg() || this.editing()) return null;
    const roll = planRoll(this.world(), from, aim?.direction);
    return roll.ok ? roll.value : null;
  });

  /** The roller of a hit holds the square, and the one that it hit is on its way. */
  private readonly idsByIndex = computed(() => {
    const [{ size, roundies }, leg] = [this.world(), this.leg()];
    const holders = leg?.hitBy ? roundies.filter(({ id }) => id !== leg.roundy.id) : roundies;
    return new Map(holders.map((roundy) => [indexOf(size, cellOf(roundy)), roundy.id]));
  });

  /** Zoomed out, a Roundy's dot is wider than its square, and a click on the dot means the Roundy. */
  protected readonly snapToRoundy = (cell: Cell): Cell => {
    const { roundies, awaitingPlacement } = this.world();
    if (this.detailed() || this.editing() || awaitingPlacement) return cell;
    const distance = (roundy: Square): number => stepsBetween(roundy, squareOf(cell));
    const nearest = roundies.reduce((best, next) =>
      distance(next) < distance(best) ? next : best,
    );
    return distance(nearest) * this.grid().view().scale <= SNAP_PIXELS ? cellOf(nearest) : cell;
  };

  // Read while rendering, so whatever signal it reads refreshes its reader.
  protected readonly describeCell = (cell: Cell): string => {
    const square = squareOf(cell);
    const id = this.idsByIndex().get(indexOf(this.world().size, cell));
    const place = `x ${square.x}, z ${square.z}`;
    if (id === undefined) return `${place}: free${this.isSafe()?.(square) ? ', safe' : ''}`;
    return `${place}: Roundy ${id}${this.unhappyIds().has(id) ? ', unhappy' : ''}`;
  };
}
