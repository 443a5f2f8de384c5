import { parseSeed } from '../../runtime/seed.ts';
import { readQuery } from '../../ui/shell/route.ts';
import type { RunningGame } from '../../ui/shell/running-game.ts';
import type { Shell } from '../../ui/shell/shell.ts';

/** Keeps the address bar and the shell in step, so that links and the back button work. */
export class Router {
  private following = 0;
  private trip = Promise.resolve();
  private shownGame: RunningGame | undefined;
  private shownPath: string | undefined;

  constructor(private readonly shell: Shell) {}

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
    const { running, path } = this.shell;
    if (this.following > 0 || (running === this.shownGame && path === this.shownPath)) return;
    this.write(running && this.shownGame ? 'replaceState' : 'pushState');
  }

  /** A bad address ends at the nearest page, with the reason. */
  private async travel(hash: string): Promise<void> {
    const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
    const isGame = this.shell.games.ids.includes(path);
    // A slip of the back button must not cost a seat.
    this.shell.room?.disconnect();
    await this.shell.attempt(async () => {
      try {
        await (isGame ? this.play(path, query) : this.shell.go(path));
      } catch (error) {
        await this.shell.go(isGame ? `${path}/menu` : '').catch(() => this.shell.go(''));
        throw error;
      }
    });
  }

  private write(method: 'pushState' | 'replaceState'): void {
    const { running, path, room } = this.shell;
    this.shownGame = running;
    this.shownPath = path;
    const hash = `#/${room?.route ?? running?.context.route ?? path}`;
    history[room && hash === location.hash ? 'replaceState' : method](null, '', hash);
  }

  /** Reloading the address of an unfinished game carries it on. */
  private async play(id: string, query = ''): Promise<void> {
    const { launcher } = this.shell;
    const loaded = await this.shell.load(id);
    const { seed, ...given } = readQuery(query);
    const options = loaded.optionsFrom(given);
    if (seed !== undefined && (await launcher.resumeSame(loaded, options, parseSeed(seed)))) return;
    await launcher.play(loaded, options, { seed });
  }
}
