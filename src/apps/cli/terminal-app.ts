// The terminal app: gives the shell files, sound and threads, and draws it on the real terminal.

import type { Scheduler } from '../../engine/actors.ts';
import type { Match } from '../../engine/match.ts';
import type { OptionValues } from '../../engine/options.ts';
import { dataFolder } from '../../platform/node/files.ts';
import { folderStore, settingsFile } from '../../platform/node/folder-store.ts';
import { LogFile } from '../../platform/node/log-file.ts';
import { exportFile, readTypedPath } from '../../platform/node/player-files.ts';
import { SystemSpeaker } from '../../platform/node/system-speaker.ts';
import { sharedOutsideModules, spawnTaskThread } from '../../platform/node/threads.ts';
import { Tty } from '../../platform/node/tty.ts';
import { asGameFault } from '../../runtime/outside/faults.ts';
import type { Games } from '../../ui/manifest.ts';
import type { Platform } from '../../ui/shell/platform.ts';
import type { Shell } from '../../ui/shell/services.ts';
import { createShell } from '../../ui/shell/shell.ts';
import { Cells } from '../../ui/terminal/cells.ts';
import { canAskBackground, detectColours, guessTheme } from '../../ui/terminal/colours.ts';
import type { Input } from '../../ui/terminal/input.ts';
import type { Panel } from '../../ui/terminal/painter.ts';
import { boardArea } from '../../ui/terminal/play-screen.ts';
import { Renderer } from '../../ui/terminal/renderer.ts';
import { Screen } from '../../ui/terminal/screen.ts';
import { Surface } from '../../ui/terminal/surface.ts';
import { LANGUAGES } from './language.ts';
import { TerminalRooms } from './terminal-rooms.ts';

/** A frame this large is bracketed, so that terminals which can will show it all at once. */
const SYNCHRONISED_BYTES = 1000;

/** Nothing is drawn until `open`, so errors before it print plainly. */
export class TerminalApp {
  readonly shell: Shell;
  readonly rooms: TerminalRooms;
  private threaded = false;
  private readonly screen: Screen;
  private readonly speaker = new SystemSpeaker();
  private readonly colours = detectColours(process.env, process.platform === 'win32');
  private readonly tty: Tty;
  private log: LogFile | undefined;
  private background = guessTheme(process.env);
  private renderer: Renderer | undefined;
  private cells = new Cells(0, 0);
  /** True until `open`, and while a frame is on its way. */
  private framePending = true;

  constructor(games: Games, overrides: OptionValues) {
    this.rooms = new TerminalRooms();
    this.shell = createShell(games, this.platform(), overrides);
    this.screen = new Screen(this.shell.nav, readTypedPath);
    this.tty = new Tty({
      input: (input) => this.handle(input),
      cleared: () => {
        this.renderer = undefined;
        this.redraw();
      },
      suspending: () => {
        this.shell.nav.pause();
        this.speaker.stopAll();
      },
      resumed: () => this.speaker.resume(),
      terminated: (status) => this.terminate(status),
    });
    process.on('exit', () => {
      this.shell.nav.running?.context.interrupted?.();
      this.speaker.close();
      this.log?.flush();
    });
  }

  /** Gives each actor a worker thread. */
  useThreads(): void {
    this.threaded = true;
  }

  logTo(file: string): void {
    this.log = new LogFile(file);
  }

  open(): void {
    this.tty.open(canAskBackground(process.env, this.colours));
    // First in line, so that a crash is reported on the restored screen.
    process.prependListener('uncaughtException', () => this.tty.release());
    process.setUncaughtExceptionCaptureCallback((error) => this.handleError(error));
    this.paint();
  }

  /** An outside game may throw from a key, a frame, a timer or a job. Only that game ends. */
  private handleError(error: Error): void {
    const fault = asGameFault(error, sharedOutsideModules());
    if (!fault) {
      process.emit('uncaughtException', error);
      return;
    }
    this.framePending = false;
    this.shell.nav.fail(fault);
  }

  private platform(): Platform {
    return {
      kind: 'terminal',
      settings: settingsFile(dataFolder()),
      store: folderStore(dataFolder()),
      languages: LANGUAGES,
      rooms: this.rooms,
      speaker: this.speaker,
      exportFile,
      schedulerFor: (match) => this.schedulerFor(match),
      spawnJobThread: spawnTaskThread,
      sharesMemory: true,
      after: (ms, callback) => {
        const timer = setTimeout(callback, ms);
        return () => clearTimeout(timer);
      },
      redraw: () => this.redraw(),
      boardSize: () => boardArea(this.tty.size),
      quit: () => this.quit(),
      log: (ms, text) => this.log?.write(ms, text),
    };
  }

  private async schedulerFor(match: Match): Promise<Scheduler | undefined> {
    if (!this.threaded) return undefined;
    const { startActorThreads } = await import('../../platform/node/actor-threads.ts');
    const { threadPanel } = await import('../../ui/terminal/thread-panel.ts');
    const { log } = this;
    const scheduler = await startActorThreads(match, log && ((text) => log.write(match.ms, text)));
    this.screen.panel = (): Panel | undefined => {
      const times = scheduler.times();
      return times && threadPanel(times);
    };
    return scheduler;
  }

  private async quit(): Promise<void> {
    if (this.rooms.hasServer) {
      this.leaveScreen();
      await this.rooms.waitForOthers();
    }
    // After the promises under way, so that a game that has just ended is filed.
    setImmediate(() => process.exit(0));
  }

  private async terminate(status: number): Promise<void> {
    if (this.rooms.hasServer) {
      this.leaveScreen();
      await this.rooms.stopServer();
    }
    process.exit(status);
  }

  private leaveScreen(): void {
    this.shell.nav.running?.close();
    this.speaker.close();
    this.tty.close();
  }

  private handle(input: Input): void {
    if (input.kind === 'background') this.background = input.theme;
    this.screen.handle(input);
  }

  private redraw(): void {
    if (this.framePending) return;
    this.framePending = true;
    setImmediate(() => this.paint());
  }

  private currentRenderer(): Renderer {
    const { ascii, theme: chosen } = this.shell.preferences.values;
    const theme = chosen === 'auto' ? this.background : chosen;
    if (this.renderer?.theme !== theme || this.renderer.look.ascii !== ascii) {
      this.renderer = new Renderer({ colours: this.colours, ascii }, theme);
    }
    return this.renderer;
  }

  private paint(): void {
    const { width, height } = this.tty.size;
    const renderer = this.currentRenderer();
    if (this.cells.width === width && this.cells.height === height) this.cells.clear();
    else this.cells = new Cells(width, height);
    const painted = this.screen.paint(new Surface(this.cells, renderer.look));
    this.framePending = false;
    // This may resume a game, which then asks for another frame.
    this.screen.shown(painted);
    const frame = renderer.render(this.cells);
    if (frame.length > SYNCHRONISED_BYTES) this.tty.write(`\x1b[?2026h${frame}\x1b[?2026l`);
    else if (frame) this.tty.write(frame);
  }
}
