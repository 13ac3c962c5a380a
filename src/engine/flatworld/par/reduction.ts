import { Conflicts } from './conflicts';

/** A fold lengthens lines. One that would add more places on them than this is not worth making. */
const LARGEST_FOLD = 64;

/** A choice that is put off: keep `partner` if one of the heirs is kept, and `middle` if none is. */
interface Fold {
  readonly middle: number;
  readonly partner: number;
  readonly heirs: readonly number[];
}

/**
 * A copy of some conflicts that shrinks by steps which never lose par. A Roundy that has been
 * decided is left on no line. These steps alone usually settle a sparse world.
 */
export class Reduction implements Conflicts {
  readonly linesOf: number[][];
  readonly members: number[][];
  readonly families: readonly number[];
  private readonly decided: boolean[];
  private readonly kept: number[] = [];
  private readonly folds: Fold[] = [];
  /** The Roundies to which a step may apply. */
  private readonly pending: number[];

  constructor({ linesOf, members, families }: Conflicts) {
    this.linesOf = linesOf.map((lines) => lines.slice());
    this.members = members.map((roundies) => roundies.slice());
    this.families = families;
    this.decided = linesOf.map(() => false);
    this.pending = linesOf.map((_, roundy) => roundy);
  }

  /** How many survivors the steps so far are worth. */
  get gain(): number {
    return this.kept.length + this.folds.length;
  }

  /** Keeps a Roundy, which rules out all who share a line with it. */
  keep(roundy: number): void {
    const rivals = this.linesOf[roundy].flatMap((line) => this.members[line]);
    this.kept.push(roundy);
    this.drop(roundy);
    for (const rival of rivals) this.drop(rival);
  }

  /** Takes a Roundy out of the running. */
  drop(roundy: number): void {
    const lines = this.linesOf[roundy];
    this.decided[roundy] = true;
    this.linesOf[roundy] = [];
    for (const line of lines) {
      const others = this.members[line];
      removeFrom(others, roundy);
      if (others.length === 1) this.dissolve(line);
      else if (others.length === 2) this.pending.push(others[0], others[1]);
    }
  }

  /** Applies the steps until none is left. */
  shrink(): this {
    // Folds wait until nobody can simply be kept, because they make the lines longer.
    const foldable: number[] = [];
    for (;;) {
      for (let next = this.pending.pop(); next !== undefined; next = this.pending.pop()) {
        if (this.decided[next]) continue;
        // At most one on its only shared line can survive, and that may as well be this one.
        if (this.linesOf[next].length <= 1) this.keep(next);
        else if (this.linesOf[next].length === 2) foldable.push(next);
      }
      const middle = foldable.pop();
      if (middle === undefined) return this;
      this.tryToFold(middle);
    }
  }

  /** Turns a peaceful set of what remains into one of the original, larger by the gain. */
  expand(remainder: readonly number[]): number[] {
    const kept = new Set([...this.kept, ...remainder]);
    for (const { middle, partner, heirs } of this.folds.toReversed()) {
      kept.add(heirs.some((heir) => kept.has(heir)) ? partner : middle);
    }
    return [...kept];
  }

  /**
   * Say a Roundy shares two lines, and one of them with a single partner. Leaving it out pays only
   * if both the partner and someone on its other line are kept. So the two are worth one survivor
   * either way, and those on the other line inherit the partner's lines.
   */
  private tryToFold(middle: number): void {
    const lines = this.linesOf[middle];
    if (lines.length !== 2) return;
    const [short, long] = lines.toSorted((a, b) => this.members[a].length - this.members[b].length);
    if (this.members[short].length !== 2) return;
    const partner = this.members[short][this.members[short][0] === middle ? 1 : 0];
    const bequest = this.linesOf[partner].filter((line) => line !== short);
    if (bequest.length * this.members[long].length > LARGEST_FOLD) return;
    const others = this.members[long].filter((roundy) => roundy !== middle && roundy !== partner);
    // Whoever shares a line with the partner can never be kept together with it.
    const heirs = others.filter((other) => !this.isOnAny(other, bequest));

    for (const heir of heirs) {
      this.linesOf[heir].push(...bequest);
      for (const line of bequest) this.members[line].push(heir);
    }
    this.folds.push({ middle, partner, heirs });
    // The heirs now meet on the inherited lines, so their old one says nothing more.
    this.dissolve(long);
    for (const roundy of [middle, partner, ...others]) {
      if (!heirs.includes(roundy)) this.drop(roundy);
    }
  }

  private isOnAny(roundy: number, lines: readonly number[]): boolean {
    return lines.some((line) => this.linesOf[roundy].includes(line));
  }

  /** Forgets a line that no longer rules anything out. */
  private dissolve(line: number): void {
    for (const roundy of this.members[line]) {
      removeFrom(this.linesOf[roundy], line);
      this.pending.push(roundy);
    }
    this.members[line] = [];
  }
}

/** The order does not matter, so the last item fills the gap. */
function removeFrom(items: number[], item: number): void {
  items[items.indexOf(item)] = items[items.length - 1];
  items.pop();
}
