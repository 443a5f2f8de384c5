// The assets that a screen has asked a room for. One is asked for at a time, so that a slow link
// never has so much waiting that the server cuts it.

const MOST_KEPT = 32;

export class Assets {
  /** Null where the server would not give it. */
  private readonly known = new Map<string, string | null>();
  private asked: string | undefined;

  constructor(private readonly ask: (name: string) => void) {}

  /** Nothing until it has come. */
  get(name: string): string | null | undefined {
    if (!this.known.has(name) && this.asked === undefined) {
      this.asked = name;
      this.ask(name);
    }
    return this.known.get(name);
  }

  receive(name: string, url: string | null): void {
    this.asked = undefined;
    // Anything else could make a page fetch from a host of the server's choice.
    this.known.set(name, url?.startsWith('data:') ? url : null);
    const [oldest] = this.known.keys();
    if (this.known.size > MOST_KEPT) this.known.delete(oldest);
  }

  /** After a lost connection, which may have swallowed a request. */
  askAgain(): void {
    if (this.asked !== undefined) this.ask(this.asked);
  }

  /** What was refused may be given once the game has moved on. */
  forgetRefusals(): void {
    for (const [name, url] of this.known) if (url === null) this.known.delete(name);
  }
}
