import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, scratchFile, scratchFolder, until } from './support/cli.ts';
import { launch } from './support/terminal.ts';
import { pattern, words } from './support/words.ts';

const HOME_PAGE = words('home.tagline');
const IN_A_GAME = `${words('key.escape')} ${words('menu.menu')}`;

describe('without a terminal', () => {
  test('the bare command prints help', () => {
    expect(run([])).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
  });

  test.each([
    [['mines'], 'tickcade serve'],
    [['mnies'], 'Did you mean mines?'],
    [['mines', '--wdth', '3'], 'Did you mean --width?'],
    [['bomb', '--mode', 'nope'], pattern('name.unknown', { typed: '"nope"' })],
    [['mines', '--width', '9999'], pattern('option.notWhole', { typed: '"9999"' })],
    [['mines', '--mask', 'ooo/ooo'], 'x'],
    [
      ['quiz', '--bank', 'missing.json'],
      words('file.cannotRead', { file: 'missing.json', cause: words('file.missing') }),
    ],
    [['maze', '--seed', ''], words('seed.length', { most: 200 })],
    [['serve', '--port', 'http'], '--port must be a whole number'],
  ])('%j is refused plainly', (args, cause) => {
    const { status, stderr } = run(args);
    expect(status).toBe(2);
    expect(stderr).toMatch(cause);
    expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
  });
});

test.each([
  ['q', (terminal) => terminal.press('q')],
  ['F1', (terminal) => terminal.press('f1')],
  ['Ctrl-C', (terminal) => terminal.press('ctrl-c')],
  ['SIGTERM', (terminal) => terminal.process.kill('SIGTERM')],
  ['SIGHUP', (terminal) => terminal.process.kill('SIGHUP')],
])('%s hands the terminal back', async (_, end) => {
  const terminal = launch([]);
  await terminal.waitFor(HOME_PAGE);
  expect(terminal.restored).toBe(false);
  end(terminal);
  await terminal.ended();
  expect(terminal.restored).toBe(true);
});

test('a crash is reported on the restored screen', async () => {
  const fault = scratchFile('fault.cjs', "process.on('SIGUSR2', () => { throw Error('boom'); });");
  const terminal = launch([], { env: { NODE_OPTIONS: `--require ${fault}` } });
  await terminal.waitFor(HOME_PAGE);
  terminal.process.kill('SIGUSR2');
  expect((await terminal.ended()).exitCode).toBe(70);
  expect(terminal.restored).toBe(true);
  expect(terminal.screen()).toContain('tickcade: boom');
});

test('the mouse alone reaches a game, and its options are remembered', async () => {
  const first = launch([]);
  await first.clickOn(words('mines.title'));
  await first.waitFor(words('mines.size.beginner'));
  first.click(first.find('›').x, first.find(words('mines.size.beginner')).y);
  await first.waitFor(words('mines.size.intermediate'));
  await first.clickOn(words('menu.start'));
  await first.waitFor(IN_A_GAME);
  const second = launch([], { home: first.home });
  await second.clickOn(words('mines.title'));
  await second.waitFor(words('mines.size.intermediate'));
});

test('damaged settings are set aside, and the arcade starts', async () => {
  const home = path.dirname(scratchFile('settings.json', '{"version": 1, "sec'));
  await launch([], { home }).waitFor(pattern('settings.damaged'));
  const aside = fs.readdirSync(home).find((name) => name.includes('damaged'));
  expect(fs.readFileSync(path.join(home, aside), 'utf8')).toBe('{"version": 1, "sec');
});

test('a data folder that cannot be written costs persistence, not play', async () => {
  const terminal = launch([], { home: path.join(scratchFile('file', ''), 'home') });
  await terminal.waitFor(pattern('settings.unreadable'));
  await terminal.clickOn(words('mines.title'));
  await terminal.clickOn(words('menu.start'));
  await terminal.waitFor(IN_A_GAME);
});

test('a light background is detected', async () => {
  const terminal = launch([], { env: { COLORTERM: 'truecolor' } });
  await terminal.waitFor(HOME_PAGE);
  terminal.type('\x1b]11;rgb:ffff/ffff/ffff\x1b\\');
  const corner = () => terminal.emulator.buffer.active.getLine(0).getCell(0).getBgColor();
  await until(() => corner() === 0xeef4ff);
});

test('--log waits for no pipe, and a reader who comes late gets lines', async () => {
  const pipe = path.join(scratchFolder(), 'log');
  execFileSync('mkfifo', [pipe]);
  const terminal = launch(['appman', '--mode', 'classic', '--log', pipe]);
  const pictures = new Set();
  await terminal.waitFor((screen) => pictures.add(screen).size > 5);
  const reader = fs.createReadStream(pipe, 'utf8');
  const lines = await new Promise((resolve) => reader.once('data', resolve));
  reader.destroy();
  expect(lines).toMatch(/^ +\d+\.\d{3} {2}\S/);
  const seen = pictures.size;
  await terminal.waitFor((screen) => pictures.add(screen).size > seen + 2);
});

describe('sound', () => {
  function fakePlayer(script) {
    const player = scratchFile('afplay', `#!/bin/sh\n${script}`);
    fs.chmodSync(player, 0o755);
    return path.dirname(player);
  }

  function isRunning(pid) {
    try {
      return !execFileSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).startsWith('Z');
    } catch {
      return false;
    }
  }

  test('the player gets a WAV file, and does not outlive even kill -9', async () => {
    const folder = fakePlayer('echo "$$ $1" > "$0.args"; exec /bin/sleep 60');
    const terminal = launch([], { env: { PATH: folder, TMPDIR: folder } });
    await terminal.clickOn(words('menu.soundOff'));
    const args = path.join(folder, 'afplay.args');
    const said = await until(() => fs.existsSync(args) && fs.readFileSync(args, 'utf8').trim());
    const [pid, wav] = said.split(' ');
    expect(fs.readFileSync(wav).toString('latin1', 8, 12)).toBe('WAVE');
    expect(isRunning(pid)).toBe(true);
    terminal.process.kill('SIGKILL');
    await until(() => !isRunning(pid));
  });

  test('with no player, the menu says so', async () => {
    const terminal = launch([], { env: { PATH: scratchFolder() } });
    await terminal.waitFor(words('menu.soundOff'));
    terminal.press('m');
    await terminal.waitFor(words('menu.soundNoPlayer'));
  });
});

test('closing the terminal ends the game with no abort', async () => {
  const terminal = launch(['mines']);
  await terminal.waitFor(words('mines.play.open'));
  terminal.process.destroy();
  const { exitCode, signal } = await terminal.ended();
  // A second SIGHUP may arrive while it exits.
  expect(signal ? 128 + signal : exitCode).toBe(129);
});

test('the board comes back by itself when a window that was too small grows', async () => {
  const terminal = launch(['mines']);
  await terminal.waitFor('9×9');
  terminal.resize(30, 10);
  await terminal.waitFor('30×10');
  terminal.resize(80, 24);
  await terminal.waitFor('9×9');
  expect(terminal.screen()).toContain(IN_A_GAME);
});
