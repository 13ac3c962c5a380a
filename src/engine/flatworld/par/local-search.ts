import { LINES_PER_SQUARE } from '../threats';
import { Conflicts } from './conflicts';
import { WorkMeter } from './work-meter';

const NOBODY = -1;

/** The chance of a step backwards when a search begins. It cools to nothing by the end. */
const FIRST_CHANCE_OF_LOSS = 0.003;

/**
 * Looks for a large peaceful set by annealing. It offers a place to one Roundy after another: one
 * who ousts nobody is a gain, one who ousts a single rival is a free step sideways, and now and then
 * one may oust two, to get out of a dead end. It stops early on reaching the bound.
 */
export function searchLocally(
  conflicts: Conflicts,
  bound: number,
  meter: WorkMeter,
  allowance: number,
): number[] {
  const set = new PeacefulSet(conflicts);
  const reserve = meter.left - allowance;
  let best: number[] = [];
  do {
    const heat = (meter.left - reserve) / Math.max(allowance, 1);
    meter.spend(set.sweep(FIRST_CHANCE_OF_LOSS * heat * heat));
    if (set.size > best.length) best = set.list();
  } while (best.length < bound && meter.left > reserve);
  return best;
}

/** A set of Roundies of which no two share a line, in flat arrays since it is changed so often. */
class PeacefulSet {
  size = 0;
  /** Every Roundy's lines, one Roundy after another, and where those of each start. */
  private readonly lines: Int32Array;
  private readonly starts: Int32Array;
  /** The member of the set on each line. */
  private readonly holders: Int32Array;
  private randomState = 1;

  constructor({ linesOf, members }: Conflicts) {
    this.lines = Int32Array.from(linesOf.flat());
    this.starts = new Int32Array(linesOf.length + 1);
    linesOf.forEach(
      ({ length }, roundy) => (this.starts[roundy + 1] = this.starts[roundy] + length),
    );
    this.holders = new Int32Array(members.length).fill(NOBODY);
  }

  /** Every Roundy of a group is on some line, so the holders name all the members. */
  list(): number[] {
    return [...new Set(this.holders)].filter((holder) => holder !== NOBODY);
  }

  /** Makes as many offers as there are Roundies, and returns the work that took. */
  sweep(chanceOfLoss: number): number {
    const count = this.starts.length - 1;
    for (let offers = 0; offers < count; offers++) {
      const roundy = Math.floor(this.random() * count);
      const rivals = this.countRivals(roundy);
      if (rivals < 2 || (rivals === 2 && this.random() < chanceOfLoss)) this.admit(roundy);
    }
    return this.lines.length / LINES_PER_SQUARE;
  }

  /** How many members share a line with a Roundy, counted no further than three. */
  private countRivals(roundy: number): number {
    let first = NOBODY;
    let second = NOBODY;
    for (let at = this.starts[roundy]; at < this.starts[roundy + 1]; at++) {
      const holder = this.holders[this.lines[at]];
      if (holder === NOBODY || holder === first || holder === second) continue;
      if (first === NOBODY) first = holder;
      else if (second === NOBODY) second = holder;
      else return 3;
    }
    return Number(first !== NOBODY) + Number(second !== NOBODY);
  }

  /** Adds a Roundy and ousts its rivals. */
  private admit(roundy: number): void {
    for (let at = this.starts[roundy]; at < this.starts[roundy + 1]; at++) {
      const holder = this.holders[this.lines[at]];
      if (holder === roundy) return;
      if (holder === NOBODY) continue;
      this.assignLines(holder, NOBODY);
      this.size--;
    }
    this.assignLines(roundy, roundy);
    this.size++;
  }

  private assignLines(roundy: number, holder: number): void {
    for (let at = this.starts[roundy]; at < this.starts[roundy + 1]; at++) {
      this.holders[this.lines[at]] = holder;
    }
  }

  /** A linear congruential generator. The seeds' Mersenne Twister would cost more than the offer. */
  private random(): number {
    this.randomState = (Math.imul(this.randomState, 1_664_525) + 1_013_904_223) | 0;
    return (this.randomState >>> 0) / 2 ** 32;
  }
}
