import { expect, onTestFinished, test } from 'vitest';
import { run, scratchFolder, until } from './support/cli.ts';
import { answerUntilOver, linkOn, quizBank } from './support/room-screens.ts';
import { create, openNextCell } from './support/rooms.ts';
import { startServer, tap } from './support/server.ts';
import { launch } from './support/terminal.ts';

test('two terminals play on the classic port, which starts by itself', async () => {
  const server = await startServer(['--bank', quizBank()]);
  onTestFinished(() => server.stop());
  const [address] = await until(() => /tcp:\S+/.exec(server.said()));
  const first = launch(['join', address]);
  await first.waitFor('Waiting for an opponent');
  const second = launch(['join', address]);
  await second.waitFor('Player 2 (you)');
  await Promise.all([first, second].map((player) => answerUntilOver(player, 'Play again')));
  const [headline] = await first.waitFor(/Player \d wins!/);
  await second.waitFor(headline);
});

test('a killed terminal gets its seat back, and the game outlasts its host', async () => {
  const host = launch(['host', 'mines', '--port', '0', '--name', 'Ana']);
  const link = await linkOn(host);
  expect(host.screen()).toContain('Only this machine can join');
  const home = scratchFolder();
  const guest = launch(['join', link, '--name', 'Bo'], { home });
  await host.waitFor('Bo');
  host.press('enter');
  await guest.waitFor('(Ana)');
  guest.process.kill('SIGKILL');
  await host.waitFor('Bo has lost the connection');
  const returned = launch(['join', link], { home });
  await host.waitFor('Bo is back');

  host.press('q');
  await host.waitFor('The server runs until the others have left');
  expect(host.restored).toBe(true);
  returned.press('space');
  await returned.waitFor(/safe cells? to go|Board cleared/);
  returned.press('q');
  expect((await host.ended()).exitCode).toBe(0);
});

test('a host who stops the server tells the guests', async () => {
  const host = launch(['host', 'mines', '--port', '0']);
  const guest = launch(['join', await linkOn(host)]);
  await guest.waitFor('Waiting for the host');
  expect([host, guest].map((side) => side.screen().includes('--lan'))).toEqual([true, false]);
  host.press('q');
  await host.waitFor('Ctrl-C stops it now');
  await guest.waitFor('Start when everyone is here');
  host.press('ctrl-c');
  await guest.waitFor('The host has stopped the server');
});

test.each([
  ['SIGHUP', 129],
  ['SIGTERM', 143],
])("%s in the host's terminal tells the guests", async (signal, status) => {
  const host = launch(['host', 'mines', '--port', '0']);
  const guest = launch(['join', await linkOn(host)]);
  await guest.waitFor('Waiting for the host');
  host.process.kill(signal);
  await guest.waitFor('The host has stopped the server');
  expect((await host.ended()).exitCode).toBe(status);
  expect(host.restored).toBe(true);
});

test('guests of a killed server are told what they can do', async () => {
  const host = launch(['host', 'mines', '--port', '0']);
  const guest = launch(['join', await linkOn(host)]);
  await guest.waitFor('Waiting for the host');
  host.process.kill('SIGKILL');
  await guest.waitFor('Keep waiting, or leave the room', 20_000);
  await guest.clickOn('Leave the room');
  await guest.waitFor('Play together');
});

test('the host seats a bot, and removes a spectator, who is told', async () => {
  const host = launch(['host', 'quiz', '--port', '0', '--name', 'Ana']);
  const watcher = launch(['join', await linkOn(host), '--watch', '--name', 'Cy']);
  await host.waitFor('1 of 2 seats taken, 1 watching');
  host.press('b');
  await host.waitFor('2 of 2 seats taken');
  host.press('enter');
  await watcher.waitFor('Asking Ana');
  expect(watcher.screen()).toContain('Watching.');
  host.press('escape');
  await host.clickOn('Code and players');
  await host.waitFor('The game is on');
  host.press('p');
  await host.clickOn('Cy (watching)');
  await host.waitFor('Remove Cy?');
  host.press('enter');
  await watcher.waitFor(/removed/);
});

test('the menus lead into a room, and a dropped link mends itself', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const host = await create(server.url, { game: 'mines', name: 'Ana' });
  const relay = await tap(server.url);
  const guest = launch([]);
  await guest.clickOn('Join a room');
  await guest.waitFor('Room code');
  guest.type(`${relay.url}/#/join/${host.lobby.code.toLowerCase()}\r`);
  guest.press('down', 'q', 'u', 'i', 'm', 'enter', 'down', 'enter');
  await guest.waitFor('Waiting for the host');
  expect(host.lobby.members.map(({ name }) => name)).toEqual(['Ana', 'quim']);
  host.host({ type: 'start' });
  await guest.waitFor('Open any cell');

  relay.setBroken(true);
  await guest.waitFor('Reconnecting');
  await openNextCell(host);
  relay.setBroken(false);
  await guest.waitFor(/safe cells? to go|Board cleared/);
});

test.each([
  [['join', 'hello'], 'is not a room'],
  [['join', 'BCD234', '--server', 'ftp://x'], "is not a server's address"],
  [['join', 'tcp://'], 'tcp://HOST:PORT'],
  [['host', 'quiz', '--name', 'x'.repeat(17)], 'at most 16'],
  [['host', 'bomb', '--mode', 'custom'], 'A room needs mode coop'],
  [['host', 'quiz', '--opponent', 'human'], 'unknown option'],
])('%j is refused in words', (args, words) => {
  const { status, stderr } = run(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test("a room's help lists only the modes, flags and ranges that a room takes", () => {
  const help = run(['host', 'bomb', '--help']).stdout.replace(/\s+/g, ' ');
  expect(help).toMatch(/coop \(default: coop\).*0.25 to 4 /);
  expect(help).not.toMatch(/survival|--tedax/);
});
