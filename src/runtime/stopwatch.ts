/** After a longer stall the game carries on from where it was, and does not race to catch up. */
export const MOST_CATCH_UP_MS = 250;

/** Milliseconds of play. It starts stopped. */
export class Stopwatch {
  private startedAt: number | undefined;
  private pace = 1;

  constructor(private earlierMs = 0) {}

  get running(): boolean {
    return this.startedAt !== undefined;
  }

  get ms(): number {
    if (this.startedAt === undefined) return this.earlierMs;
    return this.earlierMs + (performance.now() - this.startedAt) * this.pace;
  }

  /** Real milliseconds until it reads `ms`, or nothing if it stands still. */
  timeUntil(ms: number): number | undefined {
    return this.running && this.pace > 0 ? (ms - this.ms) / this.pace : undefined;
  }

  setPace(pace: number): void {
    this.setRunning(this.running);
    this.pace = pace;
  }

  setRunning(running: boolean): void {
    this.earlierMs = this.ms;
    this.startedAt = running ? performance.now() : undefined;
  }

  set(ms: number): void {
    this.earlierMs += ms - this.ms;
  }
}
