import { errorText, InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import type { Options, OptionValues } from '../../engine/options.ts';
import type { Registry } from '../../runtime/registry.ts';
import { GameStorage } from '../../storage/game-storage.ts';
import { Settings } from '../../storage/settings.ts';
import type { Command } from '../commands.ts';
import { t, translate } from '../language.ts';
import type { Manifest } from '../manifest.ts';
import { helpPage, pausePage, resultsPage } from '../pages/play.ts';
import { follow, parentOf } from '../pages/routes.ts';
import { MENU_TUNE } from '../sound/menu-tune.ts';
import { Launcher } from './launcher.ts';
import { LoadedGame } from './loaded-game.ts';
import type { Menu, Page } from './menu.ts';
import type { Platform } from './platform.ts';
import type { PlayContext } from './play-context.ts';
import { Preferences } from './preferences.ts';
import { RunningGame, type RunningGameHost } from './running-game.ts';

/** A stay in a room. It outlasts the matches and replays that it puts on the screen. */
export interface CurrentRoom {
  readonly route: string;
  /** Brings back its lobby or its match. */
  show(): void;
  leave(): void;
  /** Like a reload, this keeps the seat for a while. */
  disconnect(): void;
}

/** The whole shell, with no screen of its own: which page or game is up, and how to move on. */
export class Shell implements RunningGameHost {
  readonly settings: Settings;
  readonly preferences: Preferences;
  readonly storage: GameStorage;
  readonly launcher = new Launcher(this);
  running: RunningGame | undefined;
  room: CurrentRoom | undefined;
  /** The page that is up when no game is: '', 'settings', 'mines/menu', 'mines/options', … */
  path = '';
  /** What was wrong with the last thing tried in a menu. */
  error: string | undefined;
  /** What came of the last thing done in a menu. */
  notice: string | undefined;

  private pages: Page[] = [];
  private held = false;
  private readonly loadedGames = new Map<string, LoadedGame>();

  constructor(
    readonly games: Registry<Manifest>,
    readonly platform: Platform,
    overrides: OptionValues = {},
  ) {
    this.settings = new Settings(platform.settings);
    this.storage = new GameStorage(platform.store);
    this.preferences = new Preferences(this.settings, platform, overrides);
  }

  /** The topmost page, if there is one. It takes the input. */
  get page(): Page | undefined {
    return this.pages.at(-1);
  }

  get atHome(): boolean {
    return !this.running && this.path === '' && this.pages.length === 1;
  }

  menu(): Menu | undefined {
    return this.page?.();
  }

  titleOf(id = ''): string {
    return translate(this.games.find(id)?.card.title ?? id);
  }

  async load(id: string): Promise<LoadedGame> {
    const manifest = this.games.get(id);
    const loading = Promise.all([
      manifest.rules(),
      manifest.presenter(),
      this.platform.loadPainter(id),
    ]);
    const [game, ui] = await loading.catch((error) => {
      const values = { game: manifest.card.title, cause: errorText(error) };
      throw new InputError(msg('shell.notLoaded', '{game} could not be loaded: {cause}', values));
    });
    const loaded =
      this.loadedGames.get(id) ?? new LoadedGame(manifest.card, game, ui, this.settings);
    this.loadedGames.set(id, loaded);
    return loaded;
  }

  /** Leaves any game for whatever is at `path`. */
  async go(path: string): Promise<void> {
    this.running?.context.interrupted?.();
    await this.storage.refresh();
    const page = await follow(this, path);
    if (!page) return;
    this.room?.leave();
    this.showPage(path, page);
  }

  /** Shows a page in place of any game. */
  showPage(path: string, page: Page): void {
    this.running?.close();
    this.running = undefined;
    this.path = path;
    this.preferences.setMusic(MENU_TUNE);
    this.show([page]);
  }

  /** Puts a game on the screen, in place of whatever was there. */
  showGame(loaded: LoadedGame, options: Options, context: PlayContext): void {
    this.running?.close();
    this.running = new RunningGame(this, loaded, options, context);
    this.preferences.setMusic(loaded.ui.music?.(options));
    this.running.start();
    this.show([]);
  }

  /** Lays a page over the game, which pauses. */
  open(page: Page): void {
    this.show([...this.pages, page]);
  }

  back(): void {
    if (this.running || this.pages.length > 1) this.show(this.pages.slice(0, -1));
    else this.attempt(() => this.go(parentOf(this.path)));
  }

  /** Opens the pause menu, or the results once the game is over. */
  pause(): void {
    const { running } = this;
    if (!running || this.page) return;
    this.open(running.driver.isOver() ? resultsPage(this, running) : pausePage(this, running));
  }

  resume(): void {
    this.show([]);
  }

  /** Stops the clock while the board cannot be shown. */
  hold(held: boolean): void {
    this.held = held;
    this.running?.setPaused(held || this.pages.length > 0);
  }

  quit(): void {
    this.room?.leave();
    if (this.platform.quit) this.platform.quit();
    else this.attempt(() => this.go(''));
  }

  shellCommands(): Command[] {
    const { running } = this;
    if (!running) return [];
    const help = (): void => this.open(helpPage(this, running));
    return [
      { id: 'menu', label: t('menu.menu', 'Menu'), keys: ['escape'], run: () => this.pause() },
      { id: 'help', label: t('menu.help', 'Help'), keys: ['?'], run: help },
      { id: 'quit', label: t('menu.quit', 'Quit'), keys: ['q'], run: () => this.quit() },
    ];
  }

  /** Does something asked for in a menu. Bad input is shown there; anything else is a crash. */
  async attempt(action: () => void | Promise<void>): Promise<void> {
    this.error = undefined;
    this.notice = undefined;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.page) this.error = translate(errorText(error));
      else this.running?.notify({ text: translate(errorText(error)), colour: 'bad' });
    } finally {
      this.platform.redraw();
    }
  }

  /** A game that cannot go on ends at its title page, with the reason. */
  fail(error: unknown): void {
    this.running?.context.failed?.(error);
    this.attempt(async () => {
      await this.go(this.running ? `${this.running.loaded.game.id}/menu` : '');
      throw error;
    });
  }

  private show(pages: Page[]): void {
    this.pages = pages;
    this.error = undefined;
    this.hold(this.held);
    this.platform.redraw();
  }
}
