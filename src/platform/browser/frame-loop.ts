// Runs what is due and then draws, in one animation frame, so that no tick is shown a frame late.
/** Anything due sooner than this waits for the next animation frame instead of a timer. */
const FRAME_MS = 20;

export class FrameLoop {
  private due = new Set<() => void>();
  private dirty = false;
  private requested = false;

  constructor(private readonly draw: () => void) {}

  after(ms: number, callback: () => void): () => void {
    if (ms >= FRAME_MS) {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    }
    const batch = this.due.add(callback);
    this.request();
    return () => batch.delete(callback);
  }

  redraw(): void {
    this.dirty = true;
    this.request();
  }

  private request(): void {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(() => this.frame());
  }

  private frame(): void {
    const { due } = this;
    this.requested = false;
    this.due = new Set();
    for (const callback of due) callback();
    if (!this.dirty) return;
    this.dirty = false;
    this.draw();
  }
}
