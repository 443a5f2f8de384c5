// Loads a game's rules, presenter and painter from its manifest, when it is first needed.
import { errorText, InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import type { Settings } from '../../storage/settings.ts';
import { translate } from '../language.ts';
import type { Games } from '../manifest.ts';
import { LoadedGame } from './loaded-game.ts';
import type { Platform } from './platform.ts';

/** For a page whose code is fetched when it is opened. */
export function notLoaded(error: unknown): never {
  const cause = errorText(error);
  throw new InputError(msg('route.notLoaded', 'That page could not be loaded: {cause}', { cause }));
}

export class GameLoader {
  private readonly loaded = new Map<string, LoadedGame>();

  constructor(
    readonly registry: Games,
    private readonly screen: Platform['kind'],
    private readonly settings: Settings,
    /** Loads what any game needs to start, side by side with the game. */
    private readonly loadShared: () => Promise<unknown>,
  ) {}

  has(id: string | undefined): boolean {
    return this.registry.find(id) !== undefined;
  }

  titleOf(id = ''): string {
    return translate(this.registry.find(id)?.card.title ?? id);
  }

  /** Throws `InputError`. */
  async load(id: string): Promise<LoadedGame> {
    const manifest = this.registry.get(id);
    const [game, ui, createPainter, Board] = await Promise.all([
      manifest.rules(),
      manifest.presenter(),
      this.screen === 'terminal' ? manifest.terminal() : undefined,
      this.screen === 'web' ? manifest.web() : undefined,
      this.loadShared(),
    ]).catch((error) => {
      const values = { game: manifest.card.title, cause: errorText(error) };
      throw new InputError(msg('shell.notLoaded', '{game} could not be loaded: {cause}', values));
    });
    const loaded =
      this.loaded.get(id) ??
      new LoadedGame(manifest.card, game, ui, this.settings, { createPainter, Board });
    this.loaded.set(id, loaded);
    return loaded;
  }
}
