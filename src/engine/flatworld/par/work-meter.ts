const PROGRESS_REPORTS = 40;

/** Counts the solver's work, a unit being roughly one look at a vertex, and reports progress. */
export class WorkMeter {
  private spent = 0;
  private reports = 0;

  constructor(
    private readonly budget: number,
    private readonly onProgress?: (fraction: number) => void,
  ) {}

  /** What remains of the budget. The last step may overdraw it a little. */
  get left(): number {
    return this.budget - this.spent;
  }

  /** Records work that was done, and reports each time another share of the budget has gone. */
  spend(work: number): void {
    this.spent += work;
    const due = Math.min(
      Math.floor((PROGRESS_REPORTS * this.spent) / this.budget),
      PROGRESS_REPORTS,
    );
    if (due > this.reports) {
      this.reports = due;
      this.onProgress?.(due / PROGRESS_REPORTS);
    }
  }
}
