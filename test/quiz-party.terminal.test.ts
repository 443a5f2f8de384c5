import { test } from 'vitest';
import { transport } from '../src/platform/network/room-transport.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { parseInvitation } from '../src/ui/pages/rooms/invitation.ts';
import { linkOn, quizBank } from './support/room-screens.ts';
import { observed } from './support/rooms.ts';
import { launch } from './support/terminal.ts';
import { pattern, words } from './support/words.ts';

test('a host in a terminal pauses, skips and moves on, and a latecomer wins', async () => {
  const flags = ['--mode', 'party', '--questions', '2', '--seconds', '600', '--watch'];
  const host = launch(['host', 'quiz', ...flags, '--port', '0', '--bank', quizBank()]);
  const link = await linkOn(host);
  const { server, code } = parseInvitation(link);
  await observed(RoomClient.join(transport, server, code, { name: 'Ada' }));
  await host.waitFor('Ada');
  host.press('enter');
  await host.waitFor(words('quiz.party.answered', { answered: 0, playing: 1 }));
  host.press('p');
  await host.waitFor(words('quiz.host.resume'));
  host.press('s');
  await host.waitFor(words('quiz.party.title', { turn: 2, questions: 2 }));

  const late = launch(['join', link, '--name', 'Bo']);
  const [, letter] = await late.waitFor(/([A-D]) +Bullseye/);
  late.press(letter);
  late.press(letter === 'A' ? 'b' : 'a');
  await host.waitFor(words('quiz.party.answered', { answered: 1, playing: 2 }));
  host.press('enter');
  await host.waitFor(pattern('quiz.party.classResult', { right: 1, playing: 2, silent: 1 }));
  await late.waitFor('Because of reason');
  // Enter does nothing until the answer has been up for a moment.
  await host.waitFor((screen) => {
    if (screen.includes(words('quiz.host.podium'))) host.press('enter');
    return screen.includes(words('quiz.host.finish'));
  });
  await host.waitFor(words('quiz.wins', { name: 'Bo' }));
  await late.waitFor(words('quiz.party.youWin'));
  host.press('enter');
  await host.waitFor(words('room.rematch'));
});
