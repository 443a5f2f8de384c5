// A game in which nothing has happened gets no save. This notes the last one that was left, so that
// a reload can tell its address from a seed that the player chose.
import type { Settings } from './settings.ts';

const SECTION = 'unplayed-game';

export class UnplayedGame {
  constructor(private readonly settings: Settings) {}

  note(route: string, elapsed: number): void {
    this.settings.set(SECTION, { route, elapsed });
  }

  /** For how long the game at this address has been looked at, if it is the one. */
  elapsedAt(route: string): number | undefined {
    const noted = this.settings.section(SECTION);
    return noted.route === route && typeof noted.elapsed === 'number' ? noted.elapsed : undefined;
  }

  forget(route: string): void {
    if (this.elapsedAt(route) !== undefined) this.note('', 0);
  }
}
