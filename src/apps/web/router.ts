import { parseSeed } from '../../runtime/seed.ts';
import type { Arcade } from '../../ui/shell/arcade.ts';
import { readQuery } from '../../ui/shell/route.ts';
import type { RunningGame } from '../../ui/shell/session.ts';

/** Keeps the address bar and the arcade in step, so that links and the back button work. */
export class Router {
  private following = 0;
  private trip = Promise.resolve();
  private shownSession: RunningGame | undefined;
  private shownPath: string | undefined;

  constructor(private readonly arcade: Arcade) {}

  /** Goes where the address says. One trip at a time, or a slow game would land on a later page. */
  async follow(): Promise<void> {
    const { hash } = location;
    this.following++;
    const travel = (): Promise<void> => this.travel(hash);
    this.trip = this.trip.then(travel, travel);
    await this.trip.finally(() => this.following--);
    if (this.following === 0) this.write('replaceState');
  }

  /** After any change. One game replacing another adds nothing to the history. */
  sync(): void {
    const { session, path } = this.arcade;
    if (this.following > 0 || (session === this.shownSession && path === this.shownPath)) return;
    this.write(session && this.shownSession ? 'replaceState' : 'pushState');
  }

  /** A bad address ends at the nearest page, with the reason. */
  private async travel(hash: string): Promise<void> {
    const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
    const isGame = this.arcade.games.ids.includes(path);
    // A slip of the back button must not cost a seat.
    this.arcade.visit?.stepOut();
    await this.arcade.attempt(async () => {
      try {
        await (isGame ? this.play(path, query) : this.arcade.go(path));
      } catch (error) {
        await this.arcade.go(isGame ? `${path}/menu` : '').catch(() => this.arcade.go(''));
        throw error;
      }
    });
  }

  private write(method: 'pushState' | 'replaceState'): void {
    const { session, path, visit } = this.arcade;
    this.shownSession = session;
    this.shownPath = path;
    const hash = `#/${visit?.route ?? session?.occasion.route ?? path}`;
    history[visit && hash === location.hash ? 'replaceState' : method](null, '', hash);
  }

  /** Reloading the address of an unfinished game carries it on. */
  private async play(id: string, query = ''): Promise<void> {
    const { launcher } = this.arcade;
    const cabinet = await this.arcade.cabinet(id);
    const { seed, ...given } = readQuery(query);
    const options = cabinet.optionsFrom(given);
    if (seed !== undefined && (await launcher.resumeSame(cabinet, options, parseSeed(seed))))
      return;
    await launcher.play(cabinet, options, { seed });
  }
}
