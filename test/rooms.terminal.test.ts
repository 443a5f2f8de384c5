import { expect, onTestFinished, test } from 'vitest';
import { run, scratchFolder, until } from './support/cli.ts';
import { agree, answerUntilOver, linkOn, quizBank } from './support/room-screens.ts';
import { create, join, openNextCell } from './support/rooms.ts';
import { startServer, tap } from './support/server.ts';
import { launch } from './support/terminal.ts';
import { pattern, words } from './support/words.ts';

const AFTER_A_MOVE = new RegExp(
  `${pattern('mines.play.toGo').source}|${pattern('mines.play.cleared').source}`,
);

test('two terminals play on the classic port, which starts by itself', async () => {
  const server = await startServer(['--bank', quizBank()]);
  onTestFinished(() => server.stop());
  const [address] = await until(() => /tcp:\S+/.exec(server.said()));
  const first = launch(['join', address]);
  await first.waitFor(words('classic.waiting'));
  const second = launch(['join', address]);
  await second.waitFor(words('quiz.duel.you', { name: 'Player 2' }));
  await Promise.all([first, second].map((player) => answerUntilOver(player, words('play.again'))));
  const [headline] = await first.waitFor(pattern('quiz.wins', { name: /\S+ \d/ }));
  await second.waitFor(headline);
});

test('a killed terminal gets its seat back, and the game outlasts its host', async () => {
  const host = launch(['host', 'mines', '--port', '0', '--name', 'Ana']);
  const link = await linkOn(host);
  expect(host.screen()).toContain(words('room.invite.useLan'));
  const home = scratchFolder();
  const guest = launch(['join', link, '--name', 'Bo'], { home });
  await host.waitFor('Bo');
  host.press('enter');
  await guest.waitFor('(Ana)');
  guest.process.kill('SIGKILL');
  await host.waitFor(words('room.news.away', { name: 'Bo' }));
  const returned = launch(['join', link], { home });
  await host.waitFor(words('room.news.back', { name: 'Bo' }));

  host.press('q');
  await agree(host);
  await host.waitFor(words('room.serverStays'));
  expect(host.restored).toBe(true);
  returned.press('space');
  await returned.waitFor(AFTER_A_MOVE);
  returned.press('q');
  await agree(returned);
  expect((await host.ended()).exitCode).toBe(0);
});

test('a teacher who quits is asked first, and is host again with --watch', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const home = scratchFolder();
  const teacher = launch(['host', 'quiz', '--mode', 'party', '--watch', '--server', server.url], {
    home,
  });
  const link = await linkOn(teacher);
  const pupil = await join(server.url, { lobby: { code: link.slice(-6) } }, { name: 'Ana' });
  teacher.press('q', 'q', 'enter', 'p');
  await teacher.waitFor(words('room.lock'));
  teacher.press('q');
  await agree(teacher);
  await until(() => pupil.lobby.host === 0);
  launch(['join', link, '--watch'], { home });
  await until(() => pupil.lobby.host !== 0);
  expect(pupil.lobby.members.map(({ name }) => name)).toEqual(['Ana', 'Host']);
});

test('a host who stops the server tells the guests', async () => {
  const host = launch(['host', 'mines', '--port', '0']);
  const guest = launch(['join', await linkOn(host)]);
  await guest.waitFor(words('room.lobby.waiting'));
  expect([host, guest].map((side) => side.screen().includes('--lan'))).toEqual([true, false]);
  host.press('q');
  await agree(host);
  await host.waitFor(words('room.serverStays'));
  await guest.waitFor(words('room.lobby.ready'));
  host.press('ctrl-c');
  await guest.waitFor(words('server.stoppedByHost'));
});

test.each([
  ['SIGHUP', 129],
  ['SIGTERM', 143],
])("%s in the host's terminal tells the guests", async (signal, status) => {
  const host = launch(['host', 'mines', '--port', '0']);
  const guest = launch(['join', await linkOn(host)]);
  await guest.waitFor(words('room.lobby.waiting'));
  host.process.kill(signal);
  await guest.waitFor(words('server.stoppedByHost'));
  expect((await host.ended()).exitCode).toBe(status);
  expect(host.restored).toBe(true);
});

test('guests of a killed server are told what they can do', async () => {
  const host = launch(['host', 'mines', '--port', '0']);
  const guest = launch(['join', await linkOn(host)]);
  await guest.waitFor(words('room.lobby.waiting'));
  host.process.kill('SIGKILL');
  await guest.waitFor(words('room.serverGone'), 20_000);
  await guest.clickOn(words('room.leave'));
  await agree(guest);
  await guest.waitFor(words('game.together'));
});

test('the host seats a bot, and removes a spectator, who is told', async () => {
  const host = launch(['host', 'quiz', '--port', '0', '--name', 'Ana']);
  const watcher = launch(['join', await linkOn(host), '--watch', '--name', 'Cy']);
  await host.waitFor(words('room.lobby.seats', { seated: 1, seats: 2, watching: 1 }));
  host.press('b');
  await host.waitFor(pattern('room.lobby.seats', { seated: 2, seats: 2 }));
  host.press('enter');
  await watcher.waitFor(words('quiz.duel.asking', { name: 'Ana' }));
  expect(watcher.screen()).toContain(words('room.watching', { message: '' }));
  host.press('escape');
  await host.clickOn(words('room.showLobby'));
  await host.waitFor(words('room.lobby.playing'));
  host.press('p');
  await host.clickOn(`Cy (${words('room.tag.watching')})`);
  await host.waitFor(words('room.rename'));
  host.press('enter');
  await agree(host, words('room.removeConfirm', { name: 'Cy', count: 1 }));
  await watcher.waitFor(words('room.closed.removed'));
});

test('the menus lead into a room, and a dropped link mends itself', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const host = await create(server.url, { game: 'mines', name: 'Ana' });
  const relay = await tap(server.url);
  const guest = launch([]);
  await guest.clickOn(words('room.joinTitle'));
  await guest.waitFor(words('room.codeField'));
  guest.type(`${relay.url}/#/join/${host.lobby.code.toLowerCase()}\r`);
  guest.press('down', 'q', 'u', 'i', 'm', 'enter', 'down', 'enter');
  await guest.waitFor(words('room.lobby.waiting'));
  expect(host.lobby.members.map(({ name }) => name)).toEqual(['Ana', 'quim']);
  host.host({ type: 'start' });
  await guest.waitFor(words('mines.play.open'));

  relay.setBroken(true);
  await guest.waitFor(words('room.reconnecting'));
  await openNextCell(host);
  relay.setBroken(false);
  await guest.waitFor(AFTER_A_MOVE);
});

test.each([
  [['join', 'hello'], pattern('room.invite.notCode', { typed: '"hello"' })],
  [['join', 'BCD234', '--server', 'ftp://x'], pattern('room.invite.notServer')],
  [['join', 'tcp://'], pattern('classic.badAddress')],
  [
    ['host', 'bomb', '--mode', 'custom'],
    pattern('room.refused.mode', { modes: 'coop', mode: 'custom' }),
  ],
  [['host', 'quiz', '--opponent', 'human'], 'unknown option'],
])('%j is refused in words', (args, cause) => {
  const { status, stderr } = run(args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

test("a room's help lists only the modes, flags and ranges that a room takes", () => {
  const help = run(['host', 'bomb', '--help']).stdout.replace(/\s+/g, ' ');
  expect(help).toMatch(/coop \(default: coop\).*0.25 to 4 /);
  expect(help).not.toMatch(/survival|--tedax/);
});
