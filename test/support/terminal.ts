import pty from '@lydell/node-pty';
import unicode from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';
import { BINARY, scratchFolder, until } from './cli.ts';
import { clickBytes, keyBytes } from './keys.ts';

/** The built command in a real pty, seen through a real terminal emulator. */
class Terminal {
  /** Every byte written so far. */
  output = '';
  exit: { exitCode: number; signal?: number } | undefined;

  constructor(args, { columns, rows, home, env }) {
    this.home = home;
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.emulator.loadAddon(new unicode.Unicode11Addon());
    this.emulator.unicode.activeVersion = '11';
    this.process = pty.spawn(process.execPath, [BINARY, ...args], {
      name: 'xterm-256color',
      cols: columns,
      rows,
      env: { ...process.env, NO_COLOR: '', COLORTERM: '', TICKCADE_HOME: home, ...env },
    });
    this.process.onData((text) => {
      this.output += text;
      this.emulator.write(text);
    });
    this.process.onExit((exit) => this.emulator.write('', () => (this.exit = exit)));
  }

  lines() {
    const { active } = this.emulator.buffer;
    return Array.from({ length: this.emulator.rows }, (_, y) =>
      active.getLine(active.baseY + y).translateToString(),
    );
  }

  screen() {
    return this.lines().join('\n');
  }

  /** The first cell of some text, on lines without wide characters before it. */
  find(text) {
    const y = this.lines().findIndex((line) => line.includes(text));
    return y < 0 ? undefined : { x: this.lines()[y].indexOf(text), y };
  }

  /** Waits for a text, a pattern, or a function of the screen to give something truthy. */
  waitFor(wanted, ms) {
    const holds = (screen) => {
      if (typeof wanted === 'function') return wanted(screen);
      return typeof wanted === 'string' ? screen.includes(wanted) : wanted.exec(screen);
    };
    return until(
      () => holds(this.screen()),
      () => `${wanted} on this screen:\n${this.screen()}`,
      ms,
    );
  }

  /** Keys by the names that command tables use. */
  press(...keys) {
    this.type(keys.map(keyBytes).join(''));
  }

  type(text) {
    if (!this.exit) this.process.write(text);
  }

  click(x, y, button) {
    this.type(clickBytes(x, y, button));
  }

  async clickOn(text) {
    const { x, y } = await this.waitFor(() => this.find(text));
    this.click(x, y);
  }

  resize(columns, rows) {
    this.emulator.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  ended() {
    return until(
      () => this.exit,
      () => `the program to end, at this screen:\n${this.screen()}`,
    );
  }

  get restored() {
    const { buffer, modes } = this.emulator;
    return buffer.active.type === 'normal' && modes.mouseTrackingMode === 'none';
  }
}

/** Starts `tickcade ...args`. It is ended with the test. */
export function launch(args, { columns = 80, rows = 24, home = scratchFolder(), env = {} } = {}) {
  const terminal = new Terminal(args, { columns, rows, home, env });
  onTestFinished(async () => {
    if (!terminal.exit) terminal.process.kill('SIGKILL');
    await terminal.ended();
  });
  return terminal;
}
