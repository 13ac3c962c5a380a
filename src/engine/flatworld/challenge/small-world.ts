import { shareLine } from '../threats';
import { Square } from '../world';

/** Some of a small world's Roundies, a bit for each by its place in the list. */
type Crowd = number;

const only = (roundy: number): Crowd => 1 << roundy;
const lastOf = (crowd: Crowd): number => 31 - Math.clz32(crowd);
const countOf = (crowd: Crowd): number => (crowd === 0 ? 0 : 1 + countOf(crowd & (crowd - 1)));

/** Exact answers, by exhaustive search, for a world of up to 30 Roundies. */
export class SmallWorld {
  private readonly everyone: Crowd;
  /** For each Roundy, those that share a line with it, itself included. */
  private readonly rivals: readonly Crowd[];
  private readonly par: number;

  constructor(private readonly roundies: readonly Square[]) {
    this.everyone = only(roundies.length) - 1;
    this.rivals = roundies.map((roundy) => this.inLineWith(roundy));
    let par = 0;
    while (this.canSave(this.everyone, par + 1)) par++;
    this.par = par;
  }

  /** Whether a square shares no line with anybody. */
  isSafe(square: Square): boolean {
    return this.inLineWith(square) === 0;
  }

  /** Whether one more Roundy, on this square, raises par. On a taken square it never does. */
  gainsFrom(square: Square): boolean {
    return this.canSave(this.everyone & ~this.inLineWith(square), this.par);
  }

  /** Whether always rolling a Roundy with the most rivals reaches par, for some breaking of ties. */
  greedReachesPar(crowd = this.everyone, tried = new Set<Crowd>()): boolean {
    if (tried.has(crowd) || !this.canSave(crowd, this.par)) return false;
    if (countOf(crowd) === this.par) return true;
    tried.add(crowd);
    const counts = this.rivals.map((rivals, at) =>
      crowd & only(at) ? countOf(crowd & rivals) : 0,
    );
    const most = Math.max(...counts);
    // A roll frees only its starting square, so it takes the roller out of the crowd.
    return counts.some(
      (count, at) => count === most && this.greedReachesPar(crowd & ~only(at), tried),
    );
  }

  /** Whether a crowd holds so many of which no two share a line: with its last one, or without. */
  private canSave(crowd: Crowd, count: number): boolean {
    if (count === 0) return true;
    if (crowd === 0) return false;
    const last = lastOf(crowd);
    return (
      this.canSave(crowd & ~this.rivals[last], count - 1) ||
      this.canSave(crowd & ~only(last), count)
    );
  }

  private inLineWith(square: Square): Crowd {
    return this.roundies.reduce(
      (crowd, roundy, at) => (shareLine(square, roundy) ? crowd | only(at) : crowd),
      0,
    );
  }
}
