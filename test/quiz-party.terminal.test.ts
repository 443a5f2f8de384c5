import { test } from 'vitest';
import { transport } from '../src/platform/network/room-transport.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { linkOn, quizBank } from './support/room-screens.ts';
import { observed } from './support/rooms.ts';
import { launch } from './support/terminal.ts';

test('a host in a terminal pauses, skips and moves on, and a latecomer wins', async () => {
  const flags = ['--mode', 'party', '--questions', '2', '--seconds', '600', '--watch'];
  const host = launch(['host', 'quiz', ...flags, '--port', '0', '--bank', quizBank()]);
  const link = await linkOn(host);
  const [server, code] = link.split('/#/join/');
  await observed(RoomClient.join(transport, server, code, { name: 'Ada' }));
  await host.waitFor('Ada');
  host.press('enter');
  await host.waitFor('0 of 1 answered');
  host.press('p');
  await host.waitFor('Resume');
  host.press('s');
  await host.waitFor('Question 2 of 2');

  const late = launch(['join', link, '--name', 'Bo']);
  const [, letter] = await late.waitFor(/([A-D]) +Bullseye/);
  late.press(letter);
  late.press(letter === 'A' ? 'b' : 'a');
  await host.waitFor('1 of 2 answered');
  host.press('enter');
  await host.waitFor('1 of 2 got it right. 1 player gave no answer.');
  await late.waitFor('Because of reason');
  host.press('enter');
  await host.waitFor('Bo wins!');
  await late.waitFor('You win!');
  host.press('enter');
  await host.waitFor('Rematch');
});
