// The launcher brings the match, its drivers and the replay viewer. The menu needs none of them.
import { notLoaded } from './game-loader.ts';
import type { Launcher, LauncherHost } from './launcher.ts';

/** Passes each call on to the `Launcher`, once that has loaded. */
export class LazyLauncher {
  private launcher: Launcher | undefined;

  constructor(private readonly host: LauncherHost) {}

  play: Launcher['play'] = async (...given) => (await this.load()).play(...given);
  open: Launcher['open'] = async (...given) => (await this.load()).open(...given);
  daily: Launcher['daily'] = async (game) => (await this.load()).daily(game);
  followLink: Launcher['followLink'] = async (...given) => (await this.load()).followLink(...given);
  resume: Launcher['resume'] = async (id) => (await this.load()).resume(id);
  resumeFirst: Launcher['resumeFirst'] = async (ids) => (await this.load()).resumeFirst(ids);
  watch: Launcher['watch'] = async (...given) => (await this.load()).watch(...given);
  takeOver: Launcher['takeOver'] = async (...given) => (await this.load()).takeOver(...given);
  watchBot: Launcher['watchBot'] = async (...given) => (await this.load()).watchBot(...given);

  async load(): Promise<Launcher> {
    if (this.launcher) return this.launcher;
    const module = await import('./launcher.ts').catch(notLoaded);
    this.launcher ??= new module.Launcher(this.host);
    return this.launcher;
  }
}
