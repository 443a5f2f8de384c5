// A room's pages, on a client that has no server.

import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { startMatch } from '../src/engine/headless.ts';
import { toReplay } from '../src/engine/replay.ts';
import { roomModes, roomRules } from '../src/engine/room.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { party } from '../src/games/quiz/rules/party/party.fixture.ts';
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

function inParty(phase, client = {}) {
  const game = party(['Bo']);
  const { options } = game.request;
  const lobby = { game: 'quiz', options, phase, round: 1, results: [] };
  return { game, enter: () => enter(lobby, { view: game.view(), ...client }) };
}

test("a paused host's menu says so, and has one Resume", async () => {
  const { game, enter: open } = inParty('playing');
  game.host('pause');
  const opened = await open();
  opened.nav.pause();
  const { title, items } = opened.menu();
  expect(title).toBe(words('play.paused'));
  const labels = items.map(({ label }) => label);
  expect(labels.filter((label) => label === words('quiz.host.resume'))).toHaveLength(1);
  expect(labels[0]).toBe(words('play.backToGame'));
});

test("the menu's Next question is held for a moment too, and then comes on by itself", async () => {
  const listeners = [];
  const subscribe = (listener) => listeners.push(listener) && (() => {});
  const { game, enter: open } = inParty('playing', { subscribe });
  const opened = await open();
  opened.nav.pause();
  expect(opened.menu().title).toBe(words('play.goesOn'));
  opened.nav.room.client.view = game.play(true);
  listeners.at(-1).changed(game.events);
  const next = () => opened.menu().items.find(({ label }) => label === words('quiz.host.next'));
  expect(next().disabled).toBe(true);
  await opened.wait(800);
  expect(next().disabled).toBe(false);
});

test('an offline player is advised to stay, also when about to leave', async () => {
  const offline = { status: 'reconnecting', seemsGone: true };
  const opened = await inParty('playing', offline).enter();
  expect(opened.text()).toContain(words('room.serverGone'));
  expect(opened.text()).not.toMatch(/leave/i);
  opened.nav.room.askToLeave();
  expect(opened.text().replace(/[\s│]+/g, ' ')).toContain(words('room.leave.offline'));
});

test("a party's lobby has the scoring and the teams at hand", async () => {
  const sent = [];
  const opened = await inParty('waiting', { host: (one) => sent.push(one) }).enter();
  const rowOf = (id) => opened.menu().items.findIndex(({ field }) => field?.key === id);
  opened.press(...Array(rowOf('scoring')).fill('down'), 'right', 'down', 'right');
  expect(sent.map(({ options }) => options)).toEqual([{ scoring: 'chase' }, { teams: 1 }]);
});

test("a host's second press sends nothing while the first is on its way", async () => {
  const [sent, listeners] = [[], []];
  const { game, enter: open } = inParty('playing', {
    host: ({ command }) => sent.push(command.type),
    subscribe: (listener) => listeners.push(listener) && (() => {}),
  });
  const opened = await open();
  opened.press('enter', 'enter');
  expect(sent).toEqual(['close']);
  opened.nav.room.client.view = game.play();
  listeners.at(-1).changed(game.events);
  await opened.wait(800);
  opened.press('enter');
  await opened.wait(2000);
  opened.press('enter');
  expect(sent).toEqual(['close', 'continue']);
  // By now the first must have been lost.
  await opened.wait(1000);
  opened.press('enter');
  expect(sent).toEqual(['close', 'continue', 'continue']);
});

test("a party's long menu leaves room for the names in 80 by 24", async () => {
  const members = ['Ana', 'Bo', 'Cy', 'Di'].map((name, id) => ({ id, name, seat: id }));
  const lobby = { game: 'quiz', options: party(['Bo']).request.options, members, mostSeats: 200 };
  const opened = await enter({ ...lobby, allowsBots: true, lanUrl: WIFI, otherLanUrls: [VIRTUAL] });
  for (const { name } of members) expect(opened.text()).toContain(name);
});
