import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  linkedSignal,
  output,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { FlatworldSetup } from '@engine/flatworld/game';
import { planRoll } from '@engine/flatworld/roll';
import { safetyTest, stepsBetween } from '@engine/flatworld/threats';
import { Square, cellOf, roundyAt, squareOf } from '@engine/flatworld/world';
import { Cell, DIRECTIONS, Direction, indexOf, sameCell } from '@engine/grid';
import { Camera, cellUnderPoint, isTappable, middleOf } from '../../grid/camera';
import { CellRing } from '../../grid/cell-ring';
import { GridView, Stroke } from '../../grid/grid-view';
import { Playback } from '../../puzzle-page/playback/playback';
import { nearestTo } from '../state/aiming';
import { Aim, Controls, Shown, isAtPeace } from '../state/flatworld.state';
import { Leg } from '../state/leg';
import { GroundLayer } from './ground-layer';
import { RollPreview } from './roll-preview';
import { RollingRoundy } from './rolling-roundy';
import { RoundyLayer } from './roundy-layer';
import { COLOURS } from './roundy-pictures';

/** A click this many pixels from a Roundy that is too small to tap is meant for it. */
const SNAP_PIXELS = 16;

/** The world's squares and Roundies, with the preview of a roll and the roll itself. */
@Component({
  selector: 'app-flatworld-board',
  imports: [CellRing, GridView, GroundLayer, RollPreview, RollingRoundy, RoundyLayer],
  templateUrl: './flatworld-board.html',
  styles: ':host { display: grid }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FlatworldBoard {
  /** A new set-up is a new game, which opens on the whole board. */
  readonly setup = input.required<FlatworldSetup>();
  readonly shown = input.required<Shown>();
  readonly controls = input.required<Controls>();
  readonly leg = input.required<Leg | null>();
  readonly playback = input.required<Playback>();
  readonly squareClicked = output<Square>();
  readonly rollReleased = output<{ square: Square; direction: Direction }>();
  readonly squaresStroked = output<Square[]>();

  private readonly grid = viewChild.required(GridView);

  /** The square under the keyboard cursor. */
  readonly cursor = computed(() => squareOf(this.grid().cursor()));

  protected readonly colours = COLOURS;
  protected readonly cellOf = cellOf;
  protected readonly squareOf = squareOf;
  protected readonly isAtPeace = isAtPeace;
  protected readonly world = computed(() => this.shown().world);
  private readonly spotlit = computed(() => this.controls().spotlight);
  protected readonly spotlight = computed(() => {
    const square = this.spotlit();
    return square && cellOf(square);
  });
  protected readonly camera = linkedSignal<FlatworldSetup, Camera | null>({
    source: this.setup,
    computation: () => null,
  });
  protected readonly pointed = signal<Cell | null>(null, {
    equal: (a, b) => a?.row === b?.row && a?.column === b?.column,
  });
  protected readonly unhappyIds = computed(() => new Set(this.shown().unhappy));
  protected readonly standing = computed(() => {
    const leg = this.leg();
    return this.world().roundies.filter(({ id }) => id !== leg?.roundy.id && id !== leg?.hitBy);
  });
  protected readonly isSafe = computed(() =>
    this.controls().marksSafeSquares && this.world().awaitingPlacement && !this.world().isChallenge
      ? safetyTest(this.world().roundies)
      : null,
  );

  private readonly storedAim = computed(() => this.controls().aim);
  /** The aim of a drag under way, or else the one that was set by a key, a button or a hint. */
  protected readonly aim = computed(() => {
    const stroke = this.controls().editing ? null : this.grid().stroke();
    return stroke ? aimOf(stroke) : this.storedAim();
  });

  /** The Roundy that is aimed or pointed at. Only a challenge shows lines before the placement. */
  protected readonly previewed = computed(() => {
    const world = this.world();
    const pointed = this.pointed();
    const square = this.aim()?.square ?? (pointed && squareOf(pointed));
    const isHidden =
      this.leg() || this.controls().editing || (world.awaitingPlacement && !world.isChallenge);
    return square && !isHidden ? roundyAt(world, square) : undefined;
  });

  /** Its roll: as aimed, or else the one that a click would make. */
  protected readonly preview = computed(() => {
    const roundy = this.previewed();
    const direction = this.aim()?.direction;
    const roll = roundy && direction !== null && planRoll(this.world(), roundy, direction);
    return roll && roll.ok ? roll.value : null;
  });

  /** Roundies' ids by square. After a hit two share a square, so the one that rolls on is left out. */
  private readonly idsByIndex = computed(() => {
    const { size, roundies } = this.world();
    const leg = this.leg();
    const holders = leg?.hitBy ? roundies.filter(({ id }) => id !== leg.roundy.id) : roundies;
    return new Map(holders.map((roundy) => [indexOf(size, cellOf(roundy)), roundy.id]));
  });

  constructor() {
    effect(() => {
      const aim = this.storedAim();
      if (aim) untracked(() => this.grid().pointAt(cellOf(aim.square)));
    });
  }

  protected finishStroke(stroke: Stroke): void {
    const { square, direction } = aimOf(stroke);
    if (this.controls().editing) this.squaresStroked.emit(stroke.cells.map(squareOf));
    else if (direction) this.rollReleased.emit({ square, direction });
  }

  protected readonly canRoll = (cell: Cell): boolean =>
    !this.leg() && this.unhappyIds().has(roundyAt(this.world(), squareOf(cell))?.id ?? 0);

  /** Where squares are too small to tap, a near miss means the Roundy. */
  protected readonly snapToRoundy = (cell: Cell): Cell => {
    const { roundies, awaitingPlacement } = this.world();
    const view = this.grid().view();
    if (isTappable(view) || this.controls().editing || awaitingPlacement) return cell;
    const nearest = nearestTo(squareOf(cell), roundies);
    return nearest && stepsBetween(nearest, squareOf(cell)) <= Math.max(1, SNAP_PIXELS / view.scale)
      ? cellOf(nearest)
      : cell;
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

/** The compass direction that a drag points in. Back on its own square it has none, and rolls nothing. */
function aimOf({ start, tip }: Stroke): Pick<Aim, 'square' | 'direction'> {
  const middle = middleOf(start);
  const eighths = Math.round(Math.atan2(tip.x - middle.x, middle.y - tip.y) / (Math.PI / 4));
  const direction = sameCell(cellUnderPoint(tip), start) ? null : (DIRECTIONS.at(eighths) ?? null);
  return { square: squareOf(start), direction };
}
