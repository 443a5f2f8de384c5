const UNSOLVED_SCORE = 2000;
const RESET_PENALTY = 15;

interface Tally {
  distance: number;
  turns: number;
  effectiveDistance: number;
}

const emptyTally = (): Tally => ({ distance: 0, turns: 0, effectiveDistance: 0 });
const costOf = ({ turns, effectiveDistance }: Tally): number => turns + effectiveDistance;

/** The figures that mms keeps. A run begins with a move off the start, and ends on a goal. */
export class MouseStats {
  readonly total = emptyTally();
  best: Tally | undefined;
  private current = emptyTally();
  private isRunning = false;
  private penalty = 0;

  get score(): number {
    if (!this.best) return UNSOLVED_SCORE;
    return (10 * costOf(this.best) + costOf(this.total)) / 10;
  }

  startRun(): void {
    this.current = { ...emptyTally(), effectiveDistance: this.penalty };
    this.total.effectiveDistance += this.penalty;
    this.penalty = 0;
    this.isRunning = true;
  }

  endRun(isAtGoal: boolean): void {
    if (isAtGoal && costOf(this.current) < (this.best ? costOf(this.best) : Infinity)) {
      this.best = { ...this.current };
    }
    this.isRunning = false;
  }

  /** The next run pays for it. */
  addReset(): void {
    this.penalty = RESET_PENALTY;
    this.isRunning = false;
  }

  addTurn(): void {
    for (const tally of this.counting()) tally.turns++;
  }

  addMove(cells: number): void {
    for (const tally of this.counting()) {
      tally.distance += cells;
      tally.effectiveDistance += cells > 2 ? cells / 2 + 1 : cells;
    }
  }

  /** By its mms name, such as `best-run-turns`. -1 if there is none yet. */
  named(name: string): number {
    const stats = new Map([['score', this.score]]);
    const tallies = { total: this.total, 'best-run': this.best, 'current-run': this.current };
    for (const [prefix, tally] of Object.entries(tallies)) {
      if (!tally) continue;
      stats.set(`${prefix}-distance`, tally.distance);
      stats.set(`${prefix}-turns`, tally.turns);
      stats.set(`${prefix}-effective-distance`, tally.effectiveDistance);
    }
    return stats.get(name) ?? -1;
  }

  private counting(): Tally[] {
    return this.isRunning ? [this.total, this.current] : [this.total];
  }
}
