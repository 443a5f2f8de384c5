import { t, translate } from '../language.ts';
import type { Menu, Page } from '../shell/menu.ts';
import type { RunningGame } from '../shell/running-game.ts';
import type { Shell } from '../shell/shell.ts';
import { type Hotspot, Hotspots } from './hotspots.ts';
import type { Input, MouseInput } from './input.ts';
import { MenuCursor, type ReadFile } from './menu-cursor.ts';
import { fitted, MENU_MINIMUM, paintMenu } from './menu-screen.ts';
import type { Locator, TerminalPainter } from './painter.ts';
import { BAR_ROWS, boardArea, GameBars } from './play-screen.ts';
import { contains, type Size, type Surface } from './surface.ts';
import { wrap } from './width.ts';

function paintTooSmall(screen: Surface, needed: Size): void {
  const text = t('screen.tooSmall', 'Needs {needed}. This window is {size}.', {
    needed: `${needed.width}×${needed.height}`,
    size: `${screen.width}×${screen.height}`,
  });
  const lines = wrap(text, screen.width);
  const top = Math.max(0, (screen.height - lines.length) >> 1);
  for (const [y, line] of lines.entries()) screen.centreText(top + y, line, { fg: 'accent' });
}

/** The shell on a grid of cells: paints whatever is up, and routes input to it. */
export class Screen {
  private size: Size = { width: 0, height: 0 };
  private tooSmall = false;
  private hotspots = new Hotspots();
  private locate: Locator<unknown> | undefined;
  private pressed: Hotspot | undefined;
  private readonly games = new WeakMap<RunningGame, { painter: TerminalPainter; bars: GameBars }>();
  private readonly cursors = new WeakMap<Page, MenuCursor>();
  /** Kept, so that coming home finds the same game in focus. */
  private readonly homeCursor: MenuCursor;

  constructor(
    private readonly shell: Shell,
    private readonly createPainter: (gameId: string) => TerminalPainter,
    private readonly readFile: ReadFile,
  ) {
    this.homeCursor = new MenuCursor(shell, readFile);
  }

  paint(screen: Surface): void {
    const { shell } = this;
    this.size = screen.area;
    this.hotspots = new Hotspots();
    const menu = this.menu();
    const boardShows = !menu || menu.layout === 'dialog';
    const needed = (boardShows && this.paintPlay(screen)) || MENU_MINIMUM;
    this.tooSmall = screen.width < needed.width || screen.height < needed.height;
    shell.hold(this.tooSmall);
    if (this.tooSmall) {
      paintTooSmall(screen, needed);
    } else if (menu && shell.page) {
      this.hotspots = new Hotspots();
      const { hotspots } = this;
      const [error, notice] = [
        shell.error ?? (menu.problem && translate(menu.problem)),
        shell.notice,
      ];
      paintMenu(screen, { menu, error, notice, cursor: this.cursor(shell.page), hotspots });
    }
  }

  handle(input: Input): void {
    const { shell } = this;
    const menu = this.menu();
    const cursor = shell.page && this.cursor(shell.page);
    if (input.kind === 'key' && this.isQuit(input.key)) shell.quit();
    else if (this.tooSmall) return;
    else if (input.kind === 'mouse') this.mouse(input);
    else if (input.kind === 'paste') (cursor ?? shell.running)?.paste(input.text);
    else if (input.kind === 'key' && menu) cursor?.key(menu, input.key);
    else if (input.kind === 'key') shell.running?.key(input.key);
    shell.platform.redraw();
  }

  private isQuit(key: string): boolean {
    return key === 'f1' || key === 'ctrl-c' || (key === 'q' && this.tooSmall);
  }

  private menu(): Menu | undefined {
    const menu = this.shell.menu();
    return menu && fitted(menu, this.size);
  }

  private cursor(page: Page): MenuCursor {
    if (this.shell.atHome) return this.homeCursor;
    const cursor = this.cursors.get(page) ?? new MenuCursor(this.shell, this.readFile);
    this.cursors.set(page, cursor);
    return cursor;
  }

  /** Paints the game if it fits, and returns the size that it needs. */
  private paintPlay(screen: Surface): Size | undefined {
    const { running } = this.shell;
    if (!running) return undefined;
    const game = this.games.get(running) ?? {
      painter: this.createPainter(running.loaded.game.id),
      bars: new GameBars(running),
    };
    this.games.set(running, game);
    const { painter, bars } = game;
    const scene = running.presenter.scene();
    const board = painter.minimumSize(scene);
    const width = Math.max(board.width, MENU_MINIMUM.width);
    const height = Math.max(board.height + BAR_ROWS, MENU_MINIMUM.height);
    if (screen.width >= width && screen.height >= height) {
      this.locate = painter.paint(screen.part(boardArea(screen)), scene);
      bars.paint(screen, this.hotspots);
    }
    return { width, height };
  }

  private mouse(input: MouseInput): void {
    const { phase, button } = input;
    const spot = this.hotspots.at(input);
    if (phase === 'move') spot?.hover?.();
    // A button must be pressed as well as released here, not dragged onto from the board.
    if (phase === 'release' && button === 'left' && this.pressed) spot?.click?.();
    const onShell = phase === 'release' ? this.pressed : phase === 'press' && spot;
    if (phase !== 'move') this.pressed = phase === 'press' ? spot : undefined;
    this.pressed?.drag?.(input.x);
    if (!onShell && !this.shell.page) this.pointAtBoard(input);
  }

  private pointAtBoard(input: MouseInput): void {
    const { phase, button } = input;
    const board = boardArea(this.size);
    const position = { x: input.x - board.x, y: input.y - board.y };
    const target = contains(board, input) ? this.locate?.(position) : undefined;
    this.shell.running?.point({ phase, button, target });
  }
}
