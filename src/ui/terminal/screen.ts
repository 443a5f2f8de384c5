// The shell on a grid of cells: paints whatever is up, and routes keys and clicks to it.
// `paint` only reads. It returns a `PaintedFrame`, which `shown` then takes as what the player sees.
import { t } from '../language.ts';
import type { Navigator } from '../shell/navigator.ts';
import type { RunningGame } from '../shell/running-game.ts';
import { wrap } from '../text-width.ts';
import type { Page } from '../widgets/menu.ts';
import { type Hotspot, Hotspots } from './hotspots.ts';
import type { Input, MouseInput } from './input.ts';
import { MenuCursor, type ReadFile } from './menu-cursor.ts';
import { fitted, MENU_MINIMUM, paintMenu } from './menu-screen.ts';
import type { Locator, Panel, TerminalPainter } from './painter.ts';
import { BAR_ROWS, boardArea, GameBars } from './play-screen.ts';
import { contains, type Size, type Surface } from './surface.ts';

function paintTooSmall(screen: Surface, needed: Size): void {
  const text = t('screen.tooSmall', 'Needs {needed}. This window is {size}.', {
    needed: `${needed.width}×${needed.height}`,
    size: `${screen.width}×${screen.height}`,
  });
  const lines = wrap(text, screen.width);
  const top = Math.max(0, (screen.height - lines.length) >> 1);
  for (const [y, line] of lines.entries()) screen.centreText(top + y, line, { fg: 'accent' });
}

/** What painting found out: where things lie, and whether they fit. */
interface PaintedFrame {
  size: Size;
  tooSmall: boolean;
  hotspots: Hotspots;
  locate?: Locator<unknown>;
  /** The first line or item of the menu that is in sight. */
  scroll?: number;
}

function fits(screen: Size, needed: Size): boolean {
  return screen.width >= needed.width && screen.height >= needed.height;
}

export class Screen {
  /** Asked on each frame of a game, for something to show with its board. */
  panel: (() => Panel | undefined) | undefined;
  private frame: PaintedFrame = {
    size: { width: 0, height: 0 },
    tooSmall: false,
    hotspots: new Hotspots(),
  };
  private pressed: Hotspot | undefined;
  private readonly games = new WeakMap<RunningGame, { painter: TerminalPainter; bars: GameBars }>();
  private readonly cursors = new WeakMap<Page, MenuCursor>();
  /** Kept, so that coming home finds the same game in focus. */
  private readonly homeCursor: MenuCursor;

  constructor(
    private readonly nav: Navigator,
    private readonly readFile: ReadFile,
  ) {
    this.homeCursor = new MenuCursor(nav, readFile);
  }

  paint(screen: Surface): PaintedFrame {
    const { page, error, notice } = this.nav;
    const size = screen.area;
    const menu = page && fitted(page(), size);
    const hotspots = new Hotspots();
    const board = !menu || menu.layout === 'dialog' ? this.paintPlay(screen, hotspots) : undefined;
    const needed = board?.needed ?? MENU_MINIMUM;
    const frame = { size, tooSmall: !fits(size, needed), hotspots, locate: board?.locate };
    if (frame.tooSmall) paintTooSmall(screen, needed);
    if (frame.tooSmall || !page || !menu) return frame;
    const cursor = this.cursor(page);
    const own = { hotspots: new Hotspots(), focus: cursor.focusIn(menu) };
    const said = { error: error ?? menu.problem, notice };
    const scroll = paintMenu(screen, { menu, cursor, ...said, ...own });
    return { ...frame, hotspots: own.hotspots, scroll };
  }

  /** Clicks now go by this frame, and the game waits if it did not fit. */
  shown(frame: PaintedFrame): void {
    const { page } = this.nav;
    this.frame = frame;
    if (page && frame.scroll !== undefined) this.cursor(page).scrollTo(frame.scroll);
    this.nav.setBoardHidden(frame.tooSmall);
  }

  handle(input: Input): void {
    const { nav } = this;
    const menu = nav.page && fitted(nav.page(), this.frame.size);
    const cursor = nav.page && this.cursor(nav.page);
    if (input.kind === 'key' && this.isInterrupt(input.key)) nav.interrupt();
    else if (input.kind === 'key' && input.key === 'f1') nav.quit();
    else if (this.frame.tooSmall) return;
    else if (input.kind === 'mouse') this.mouse(input);
    else if (input.kind === 'paste') (cursor ?? nav.running)?.paste(input.text);
    else if (input.kind === 'key' && menu) cursor?.key(menu, input.key);
    else if (input.kind === 'key') nav.running?.key(input.key);
    nav.platform.redraw();
  }

  /** A window that is too small cannot show a question. */
  private isInterrupt(key: string): boolean {
    return key === 'ctrl-c' || (this.frame.tooSmall && (key === 'q' || key === 'f1'));
  }

  private cursor(page: Page): MenuCursor {
    if (this.nav.atHome) return this.homeCursor;
    const cursor = this.cursors.get(page) ?? new MenuCursor(this.nav, this.readFile);
    this.cursors.set(page, cursor);
    return cursor;
  }

  /** Paints the game if it fits. */
  private paintPlay(
    screen: Surface,
    hotspots: Hotspots,
  ): { needed: Size; locate?: Locator<unknown> } | undefined {
    const { running } = this.nav;
    const createPainter = running?.loaded.painters.createPainter;
    if (!running || !createPainter) return undefined;
    const game = this.games.get(running) ?? {
      painter: createPainter(),
      bars: new GameBars(running),
    };
    this.games.set(running, game);
    const scene = running.presenter.scene();
    const board = game.painter.minimumSize(scene);
    const width = Math.max(board.width, MENU_MINIMUM.width);
    const needed = { width, height: Math.max(board.height + BAR_ROWS, MENU_MINIMUM.height) };
    if (!fits(screen, needed)) return { needed };
    const area = boardArea(screen);
    const panel = this.panel?.();
    const rows = panel?.heightAt(area.width) ?? 0;
    const isUnder = area.height - rows >= board.height;
    const height = area.height - (isUnder ? rows : 0);
    const surface = screen.part({ ...area, height });
    const locate = running.isBoardHidden
      ? undefined
      : game.painter.paint(surface, scene, isUnder ? undefined : panel);
    if (isUnder) panel?.paint(screen.part({ ...area, y: area.y + height, height: rows }));
    game.bars.paint(screen, hotspots);
    return { needed, locate };
  }

  private mouse(input: MouseInput): void {
    const { phase, button } = input;
    const spot = this.frame.hotspots.at(input);
    if (phase === 'move') spot?.hover?.();
    // A button must be pressed as well as released here, not dragged onto from the board.
    const isSame = this.pressed && this.pressed.identity === spot?.identity;
    if (phase === 'release' && button === 'left' && isSame) spot?.click?.();
    const onShell = phase === 'release' ? this.pressed : phase === 'press' && spot;
    if (phase !== 'move') this.pressed = phase === 'press' ? spot : undefined;
    this.pressed?.drag?.(input.x);
    if (!onShell && !this.nav.page) this.pointAtBoard(input);
  }

  private pointAtBoard(input: MouseInput): void {
    const { phase, button } = input;
    const board = boardArea(this.frame.size);
    const position = { x: input.x - board.x, y: input.y - board.y };
    const target = contains(board, input) ? this.frame.locate?.(position) : undefined;
    this.nav.running?.point({ phase, button, target });
  }
}
