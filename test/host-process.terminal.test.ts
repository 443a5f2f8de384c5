// The server of `tickcade host`, which must not share the fate of a stalled terminal.
import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { transport } from '../src/platform/network/room-transport.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { parseInvitation } from '../src/ui/pages/rooms/invitation.ts';
import { until } from './support/cli.ts';
import { linkOn } from './support/room-screens.ts';
import { observed, openNextCell } from './support/rooms.ts';
import { launch } from './support/terminal.ts';
import { pattern } from './support/words.ts';

const COMMAND = [
  'host',
  'mines',
  '--size',
  'expert',
  '--forgiving',
  '--port',
  '0',
  '--name',
  'Ana',
];

function serverOf(host) {
  return Number(execFileSync('pgrep', ['-P', String(host.process.pid), '-f', 'host:server']));
}

/** An orphan may stay a zombie where nothing reaps it. */
function isRunning(pid) {
  const listed = String(execFileSync('ps', ['-A', '-o', 'pid=,stat=']));
  return new RegExp(`^ *${pid} +[^Z ]`, 'm').test(listed);
}

async function startGame() {
  const host = launch(COMMAND);
  const { server, code } = parseInvitation(await linkOn(host));
  const guest = await observed(RoomClient.join(transport, server, code, { name: 'Bo' }));
  await host.waitFor('Bo');
  host.press('enter');
  await until(() => guest.view);
  await openNextCell(guest);
  return { host, guest };
}

test("the game goes on while the host's whole process group is stopped", async () => {
  const { host, guest } = await startGame();
  // As after Ctrl-Z, or in a write to a terminal that nobody reads.
  process.kill(-host.process.pid, 'SIGSTOP');
  onTestFinished(() => host.process.kill('SIGCONT'));
  await openNextCell(guest);
  expect(guest.view.moves).toBe(2);
});

test('a killed host leaves no server, and the same command brings the room back', async () => {
  const { host, guest } = await startGame();
  const server = serverOf(host);
  host.process.kill('SIGKILL');
  await until(() => !isRunning(server));

  const again = launch(COMMAND, { home: host.home });
  await again.waitFor(pattern('mines.play.toGo'));
  await openNextCell(guest);
  await until(() => guest.lobby.members.every(({ away }) => !away));
  const { members, host: hostId } = guest.lobby;
  expect(members.map(({ id, name }) => [name, id === hostId])).toEqual([
    ['Ana', true],
    ['Bo', false],
  ]);
  expect(guest.view.moves).toBe(2);
});

test('a host who ends the command leaves neither a server nor a room', async () => {
  const { host, guest } = await startGame();
  const server = serverOf(host);
  host.process.kill('SIGHUP');
  await host.ended();
  expect(isRunning(server)).toBe(false);
  const { code } = parseInvitation(await linkOn(launch(COMMAND, { home: host.home })));
  expect(code).not.toBe(guest.lobby.code);
});

test('a server that crashes is started again', async () => {
  const { host, guest } = await startGame();
  process.kill(serverOf(host), 'SIGKILL');
  await openNextCell(guest);
  expect(guest.view.moves).toBe(2);
});
