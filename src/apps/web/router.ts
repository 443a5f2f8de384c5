// Keeps the address after `#/` and what is on the screen in step, both ways.
import { notLoaded } from '../../ui/shell/game-loader.ts';
import type { RunningGame } from '../../ui/shell/running-game.ts';
import type { Shell } from '../../ui/shell/services.ts';

/** The options, the files' names and the seed in the query of a game's address. */
function readQuery(query: string): Record<string, string> {
  const optionKey = (name: string): string =>
    name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
  const entries = [...new URLSearchParams(query)].map(([name, value]) => [optionKey(name), value]);
  return Object.fromEntries(entries);
}

export class Router {
  private following = 0;
  private queue = Promise.resolve();
  private shownGame: RunningGame | undefined;
  private shownRoute: string | undefined;
  private shownPath: string | undefined;

  constructor(private readonly shell: Shell) {}

  /** Goes where the address says. One at a time, or a slow game would land on a later page. */
  async follow(): Promise<void> {
    const { hash } = location;
    this.following++;
    const next = (): Promise<void> => this.open(hash);
    this.queue = this.queue.then(next, next);
    await this.queue.finally(() => this.following--);
    if (this.following === 0) this.write('replaceState');
  }

  /** After any change. One game replacing another adds nothing to the history. */
  sync(): void {
    const { running, path } = this.shell.nav;
    const isSameGame = running === this.shownGame && running?.context.route === this.shownRoute;
    if (this.following > 0 || (isSameGame && path === this.shownPath)) return;
    this.write(running && this.shownGame ? 'replaceState' : 'pushState');
  }

  /** A bad address ends at the nearest page, with the reason. */
  private async open(hash: string): Promise<void> {
    const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
    const { nav, games } = this.shell;
    const isGame = games.has(path);
    // Pressing Back by mistake must not give up a seat.
    nav.disconnect();
    await nav.attempt(async () => {
      try {
        await (isGame ? this.play(path, query) : nav.go(path));
      } catch (error) {
        await nav.go(isGame ? `${path}/menu` : '').catch(() => nav.go(''));
        throw error;
      }
    });
  }

  private write(method: 'pushState' | 'replaceState'): void {
    const { running, path, room } = this.shell.nav;
    this.shownGame = running;
    this.shownRoute = running?.context.route;
    this.shownPath = path;
    const hash = `#/${room?.route ?? running?.context.route ?? path}`;
    history[room && hash === location.hash ? 'replaceState' : method](null, '', hash);
  }

  private async play(id: string, query = ''): Promise<void> {
    const { launcher, games } = this.shell;
    const loaded = await games.load(id);
    await launcher.followLink(loaded, readQuery(query), async (key, name) => {
      if (loaded.ui.collection?.field !== key) return;
      const { KeptGame } = await import('../../ui/pages/kept/kept-game.ts').catch(notLoaded);
      await (await KeptGame.of(this.shell, loaded)).chooseNamed(name);
    });
  }
}
