import { flagName, inMode, resolveOptions, valueFields } from '../../engine/options.ts';
import type { Arcade } from '../../ui/shell/arcade.ts';
import { parseSeed } from '../../ui/shell/seed.ts';
import type { Session } from '../../ui/shell/session.ts';

/** The shortest address that reproduces a game: its mode, its seed and what is not a default. */
function gameRoute({ cabinet, request }: Session): string {
  const schema = cabinet.ui.game.options;
  const { options, seed } = request;
  const given: Record<string, string> = { mode: options.mode };
  const fields = valueFields(schema).filter((f) => !f.display && inMode(f, options.mode));
  for (const { key } of fields) {
    if (resolveOptions(schema, given)[key] !== options[key]) given[key] = String(options[key]);
  }
  const parameters = Object.entries(given).map(([key, value]) => [flagName(key), value]);
  return `${cabinet.card.id}?${new URLSearchParams([...parameters, ['seed', seed]])}`;
}

function optionKey(parameter: string): string {
  return parameter.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** Keeps the address bar and the arcade in step, so that links and the back button work. */
export class Router {
  private following = 0;
  private shownSession: Session | undefined;
  private shownPath: string | undefined;

  constructor(private readonly arcade: Arcade) {}

  /** Goes where the address says. A bad address ends at the nearest page, with the reason. */
  async follow(): Promise<void> {
    const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
    const isGame = this.arcade.catalog.some(({ card }) => card.id === path);
    this.following++;
    await this.arcade.attempt(async () => {
      try {
        await (isGame ? this.play(path, new URLSearchParams(query)) : this.arcade.go(path));
      } catch (error) {
        await this.arcade.go(isGame ? `${path}/menu` : '').catch(() => this.arcade.go(''));
        throw error;
      }
    });
    this.following--;
    this.write('replaceState');
  }

  /** After any change. One game replacing another adds nothing to the history. */
  sync(): void {
    const { session, path } = this.arcade;
    if (this.following > 0 || (session === this.shownSession && path === this.shownPath)) return;
    this.write(session && this.shownSession ? 'replaceState' : 'pushState');
  }

  private write(method: 'pushState' | 'replaceState'): void {
    const { session, path } = this.arcade;
    this.shownSession = session;
    this.shownPath = path;
    history[method](null, '', `#/${session ? gameRoute(session) : path}`);
  }

  private async play(id: string, query: URLSearchParams): Promise<void> {
    const cabinet = await this.arcade.cabinet(id);
    const entries = [...query].map(([name, value]) => [optionKey(name), value]);
    const { seed, ...given } = Object.fromEntries(entries);
    const options = cabinet.optionsFrom(given);
    this.arcade.play(cabinet, options, seed === undefined ? undefined : parseSeed(seed));
  }
}
