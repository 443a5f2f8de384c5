/** Milliseconds of play. It starts stopped. */
export class Stopwatch {
  private startedAt: number | undefined;

  constructor(private banked = 0) {}

  get running(): boolean {
    return this.startedAt !== undefined;
  }

  get ms(): number {
    return this.banked + (this.startedAt === undefined ? 0 : performance.now() - this.startedAt);
  }

  setRunning(running: boolean): void {
    this.banked = this.ms;
    this.startedAt = running ? performance.now() : undefined;
  }

  set(ms: number): void {
    this.banked += ms - this.ms;
  }
}
