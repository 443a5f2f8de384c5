// Knows what is on the screen: a game, the pages over it or in its place, and the room that we
// are in. Every move from one to another goes through here. It draws nothing itself.
import { errorText, GameFault, InputError } from '../../engine/errors.ts';
import type { Text } from '../../engine/messages.ts';
import type { Options } from '../../engine/options.ts';
import type { Command } from '../commands.ts';
import { t, translate } from '../language.ts';
import { MENU_TUNE } from '../sound/tune.ts';
import type { Menu, Page } from '../widgets/menu.ts';
import type { LoadedGame } from './loaded-game.ts';
import type { Platform } from './platform.ts';
import type { PlayContext } from './play-context.ts';
import type { Preferences } from './preferences.ts';
import { RunningGame, type RunningGameHost } from './running-game.ts';

/** The room that we are in. It outlasts the matches and replays that it puts on the screen. */
export interface CurrentRoom {
  readonly route: string;
  /** Brings back its lobby or its match. */
  show(): void;
  /** Asks first, and calls `leave` if the answer is yes. */
  askToLeave(leave?: () => void): void;
  /** Whether leaving would give up a seat in a game that is on. */
  readonly isPlaying: boolean;
  leave(): void;
  disconnect(): void;
}

/** Builds the pages that the navigator shows by itself. */
interface PageSource {
  /** Gives nothing if the path has put a game on the screen instead. Throws `InputError`. */
  at(path: string): Promise<Page | undefined>;
  parentOf(path: string): string;
  /** The pause menu, or the results once the game is over. */
  pause(running: RunningGame): Page;
  help(running: RunningGame): Page;
  askToStartAnew: RunningGameHost['askToStartAnew'];
}

/** As much of the navigator as a page may use. */
export type Navigation = Readonly<Pick<Navigator, Moves | 'notify' | 'warn' | 'download' | State>>;
type Moves = 'go' | 'open' | 'back' | 'resume' | 'quit';
type State = 'page' | 'path' | 'room' | 'running' | 'canQuit';

export class Navigator implements RunningGameHost {
  running: RunningGame | undefined;
  room: CurrentRoom | undefined;
  /** The page that is up when no game is: '', 'settings', 'mines/menu', 'mines/options', … */
  path = '';
  /** What was wrong with the last thing tried in a menu. */
  error: Text | undefined;
  /** What came of the last thing done in a menu. */
  notice: Text | undefined;

  private pages: Page[] = [];
  private isBoardHidden = false;
  private goes = 0;

  constructor(
    readonly platform: Platform,
    readonly preferences: Preferences,
    private readonly source: PageSource,
  ) {}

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

  get canQuit(): boolean {
    return this.platform.quit !== undefined;
  }

  /** Leaves any game for whatever is at `path`. Of several calls under way, the last one holds. */
  async go(path: string): Promise<void> {
    this.running?.context.interrupted?.();
    const count = ++this.goes;
    const page = await this.source.at(path);
    if (!page || count !== this.goes) return;
    this.setRoom(undefined);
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
    else this.attempt(() => this.go(this.source.parentOf(this.path)));
  }

  pause(): void {
    if (this.running && !this.page) this.open(this.source.pause(this.running));
  }

  askToStartAnew(atStake: string, start: () => void | Promise<void>): void {
    this.source.askToStartAnew(atStake, start);
  }

  resume(): void {
    this.show([]);
  }

  /** Stops the clock while the board cannot be shown. */
  setBoardHidden(isHidden: boolean): void {
    this.isBoardHidden = isHidden;
    this.running?.setPaused(isHidden || this.pages.length > 0);
  }

  /** Leaves the room that we were in. */
  setRoom(room: CurrentRoom | undefined): void {
    this.room?.leave();
    this.room = room;
  }

  /** Like a reload, this keeps the seat for a while. */
  disconnect(): void {
    this.room?.disconnect();
    this.room = undefined;
  }

  quit(): void {
    if (this.room) this.room.askToLeave(() => this.exit());
    else this.exit();
  }

  /** For Ctrl-C, which asks nothing and so must not give up a seat. */
  interrupt(): void {
    if (this.room?.isPlaying) this.disconnect();
    this.exit();
  }

  private exit(): void {
    this.setRoom(undefined);
    if (this.platform.quit) this.platform.quit();
    else this.attempt(() => this.go(''));
  }

  shellCommands(): Command[] {
    const { running } = this;
    if (!running) return [];
    const help = (): void => this.open(this.source.help(running));
    return [
      { id: 'menu', label: t('menu.menu', 'Menu'), keys: ['escape'], run: () => this.pause() },
      { id: 'help', label: t('menu.help', 'Help'), keys: ['?'], run: help },
      { id: 'quit', label: t('menu.quit', 'Quit'), keys: ['q'], run: () => this.quit() },
    ];
  }

  notify(text: Text): void {
    this.notice = text;
  }

  /** Shows what went wrong, on the page or else under the board. */
  warn(text: Text): void {
    if (this.page) this.error = text;
    else this.running?.notify({ text: translate(text), colour: 'bad' });
    this.platform.redraw();
  }

  /** Hands the player a file, and says on the page where it went. */
  download(name: string, content: string | Uint8Array): void {
    this.notify(this.platform.exportFile(name, content));
  }

  /** Does something asked for in a menu. Bad input is shown there; anything else is a crash. */
  async attempt(action: () => void | Promise<void>): Promise<void> {
    this.error = undefined;
    this.notice = undefined;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof GameFault && this.running) this.fail(error);
      else this.warn(errorText(error));
    } finally {
      this.platform.redraw();
    }
  }

  /** A game that cannot go on ends at its title page, with the reason. */
  fail(error: unknown): void {
    const { running } = this;
    const path = running ? `${running.loaded.game.id}/menu` : '';
    if (error instanceof GameFault) {
      // It goes at once, since drawing it again could throw again.
      this.running = undefined;
      this.path = path;
      this.show([]);
      running?.abort(error);
    } else running?.context.failed?.(error);
    this.attempt(async () => {
      await this.go(path);
      throw error;
    });
  }

  private show(pages: Page[]): void {
    this.pages = pages;
    this.error = undefined;
    this.setBoardHidden(this.isBoardHidden);
    this.platform.redraw();
  }
}
