// A room's pages, on a client that has no server.
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { startMatch } from '../src/engine/headless.ts';
import { toReplay } from '../src/engine/replay.ts';
import { roomModes, roomRules } from '../src/engine/room.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { checkedConfig, requestFor } from '../src/rooms/host/config.ts';
import { parseInvitation } from '../src/ui/pages/rooms/invitation.ts';
import { JoinedRoom } from '../src/ui/pages/rooms/joined-room.ts';
import { choose, openArcade } from './support/arcade.ts';
import { words } from './support/words.ts';

const [WIFI, VIRTUAL] = ['http://10.1.2.3:8787', 'http://192.168.56.1:8787'];
const GAMES = await Promise.all(BUILT_IN_GAMES.ids.map((id) => BUILT_IN_GAMES.rules(id)));
const MODES = GAMES.flatMap((game) => roomModes(game).map((mode) => [game.id, mode, game]));

async function enter(lobby, client = {}) {
  const me = client.me ?? { id: 0, name: 'Ana', seat: 0 };
  const opened = openArcade();
  const waiting = { game: 'mines', phase: 'waiting', options: {}, files: [], obstacle: null };
  const people = { host: 0, members: [me], mostSeats: 2, roles: [], signals: {} };
  await JoinedRoom.begin(opened.shell, {
    lobby: { code: 'BCD234', ...waiting, ...people, ...lobby },
    ticket: { server: 'http://127.0.0.1:8787' },
    isHost: me.id === 0,
    view: null,
    elapsed: 0,
    subscribe: () => () => {},
    me,
    ...client,
  });
  return opened;
}

test('the host can put another address in the link and its QR code', async () => {
  const opened = await enter({ lanUrl: WIFI, otherLanUrls: [VIRTUAL], linkKey: 'XZ9XZ9' });
  for (const server of [WIFI, VIRTUAL, WIFI]) {
    const { link, qr } = opened.menu().lobby;
    expect(parseInvitation(link)).toEqual({ server, code: 'BCD234', linkKey: 'XZ9XZ9' });
    expect(qr).toEqual(encode(link, { border: 0 }).data);
    expect(opened.text()).toContain(link);
    await choose(opened, words('room.lobby.address'));
  }
});

test('one address leaves nothing to choose, and an old server has no key', async () => {
  const { lobby, items } = (await enter({ lanUrl: WIFI })).menu();
  expect(lobby.link).toBe(`${WIFI}/#/join/BCD234`);
  expect(items.map(({ label }) => label)).not.toContain(words('room.lobby.address'));
});

test.each(MODES)(
  "a replay of %s %s opens in the guest's seat, and can change",
  async (id, mode, game) => {
    const config = checkedConfig(game, { mode }, { files: {} });
    const { bots, mostSeats } = roomRules(game, mode);
    const names = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'].slice(0, bots?.standIn ? mostSeats : 2);
    const match = startMatch(game, requestFor(config, names));
    const results = names.map((name) => ({ name, won: false, score: 0 }));
    const opened = await enter(
      { game: id, options: config.options, phase: 'over', round: 1, results },
      {
        // Bo has moved up a seat since the match ended.
        me: { id: 1, name: 'Bo', seat: 0 },
        view: match.observe(1),
        replay: JSON.stringify(toReplay(match, config.options)),
      },
    );
    opened.nav.pause();
    await choose(opened, words('replay.watch'));
    expect([opened.driver().viewer(), opened.view()]).toEqual([1, match.observe(1)]);
    for (const name of [...names.slice(2), 'Ana']) {
      opened.press('p');
      expect(opened.text()).toContain(words('replay.seatShown', { name }));
    }
    opened.press('home');
    expect([opened.driver().viewer(), opened.view()]).toEqual([0, match.observe(0)]);
    const keys = opened.nav.running.commands().flatMap((command) => command.keys);
    expect(keys.filter((key) => key === 'p')).toHaveLength(1);
  },
);
