// Rooms whose players play on by themselves, and hold each replay against what they were told.

import { expect, onTestFinished } from 'vitest';
import { parseReplay, verifyReplay } from '../../src/engine/replay.ts';
import { roomModes } from '../../src/engine/room.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
import { transport } from '../../src/platform/network/room-transport.ts';
import { RoomClient } from '../../src/rooms/client/client.ts';
import { until } from './cli.ts';

const STEP_MS = 100;
const DIRECTIONS = ['up', 'down', 'left', 'right'];

/** What a player does now, if anything. Once `isEnding`, they bring the match to its end. */
const PLAYS = [
  {
    room: { game: 'mines' },
    move({ view }, random, isEnding) {
      const [x, y] = [random.below(view.width), random.below(view.height)];
      if (view.marks[y * view.width + x] !== null) return { type: 'unflag', x, y };
      return { type: isEnding ? 'open' : 'flag', x, y };
    },
  },
  {
    room: { game: 'mines', options: { mode: 'race' } },
    move({ view }, random, isEnding) {
      if (view.status !== 'playing') return undefined;
      const [x, y] = [random.below(view.width), random.below(view.height)];
      return isEnding
        ? { type: 'resign' }
        : { type: random.pick(['open', 'flag', 'unflag']), x, y };
    },
  },
  {
    room: { game: 'maze' },
    move: (_, random, isEnding) =>
      isEnding ? { type: 'resign' } : { type: 'move', direction: random.pick(DIRECTIONS) },
  },
  {
    room: { game: 'appman', options: { mode: 'classic', layout: 'pocket', speed: 2 } },
    move: ({ me }, random, isEnding) =>
      !(isEnding && me.seat > 0) && { type: 'steer', direction: random.pick(DIRECTIONS) },
  },
  {
    room: { game: 'bomb', options: { mode: 'coop', speed: 4 } },
    move: ({ me }, random) =>
      me.seat === 0 && { type: 'send', instruction: `x${random.below(1000)}` },
  },
  {
    room: { game: 'quiz', options: { mode: 'classic', pace: 'brisk' } },
    move({ view }, random) {
      if (view.active !== view.you) return undefined;
      if (view.phase !== 'question') return { type: 'continue' };
      return { type: 'answer', choice: random.below(2) };
    },
    isLeftToEnd: true,
  },
  {
    room: { game: 'quiz', options: { mode: 'party', questions: 2, pace: 'brisk' } },
    move(client, random) {
      const { phase, turn, choice } = client.view;
      if (client.isHost && phase !== 'question' && random.chance(0.5)) {
        client.host({ type: 'command', command: { type: 'continue' } });
      }
      const mayAnswer = phase === 'question' && choice === null;
      return mayAnswer && { type: 'answer', choice: random.below(2), turn };
    },
  },
  {
    room: { game: 'quiz', options: { mode: 'self-paced', questions: 20 } },
    move(client, random, isEnding) {
      const { phase, turn, progress } = client.view;
      if (client.isHost && (isEnding || progress.finished === 2)) {
        client.host({ type: 'reset', podium: true });
      }
      if (phase === 'question') return { type: 'answer', choice: random.below(2), turn };
      return phase !== 'done' && { type: 'next', turn };
    },
  },
];

/**
 * Notes each action's fate on the wire. One that only a `welcome` confirms stays `unknown`, since
 * its refusal may have been lost with the connection.
 */
function recordingTransport(sent) {
  const note = (message) => {
    if (message.type === 'refused' && message.n) sent.get(message.n).fate = 'refused';
    for (const [n, entry] of sent) {
      if (entry.fate !== 'sent' || !(n <= message.acted)) continue;
      entry.fate = message.type === 'update' ? 'acknowledged' : 'unknown';
    }
  };
  const connect = (server, admission, { received, dropped }) => {
    const noting = (message) => {
      note(message);
      received(message);
    };
    const socket = transport.connect(server, admission, { received: noting, dropped });
    const tell = (message) => {
      const { n, action, made } = message;
      if (made) sent.set(n, { action, round: Number.parseInt(made.moment, 10), fate: 'sent' });
      socket.tell(message);
    };
    return { tell, close: () => socket.close(), cut: () => socket.connection.close() };
  };
  return { ...transport, connect };
}

const textOf = (action) => JSON.stringify(action, Object.keys(action).sort());

/** Whether `logged` is the acknowledged actions, once each and in order, with any of the unknown. */
function isAccountedFor(logged, sent) {
  let reached = new Set([0]);
  for (const { action, fate } of sent.filter(({ fate }) => fate !== 'refused')) {
    const matching = [...reached].filter((at) => logged[at] === textOf(action));
    const skipping = fate === 'acknowledged' ? [] : reached;
    reached = new Set([...matching.map((at) => at + 1), ...skipping]);
  }
  return reached.has(logged.length);
}

class AuditedRoom {
  problems = [];
  replays = 0;
  isEnding = false;
  auditedRound = 0;

  constructor(play, game, players, random) {
    Object.assign(this, { play, game, players, random, host: players[0].client });
  }

  get acknowledged() {
    const all = this.players.flatMap(({ sent }) => [...sent.values()]);
    return all.filter(({ fate }) => fate === 'acknowledged').length;
  }

  get isDone() {
    return this.isEnding && this.auditedRound === this.host.lobby.round;
  }

  step() {
    const { host, play, isEnding } = this;
    if (host.replay && this.auditedRound < host.lobby.round) this.audit();
    if (host.lobby.phase !== 'playing') {
      if (!isEnding && this.auditedRound === host.lobby.round) host.host({ type: 'start' });
      return;
    }
    const guest = this.players[1].client;
    if (isEnding && play.isLeftToEnd) guest.leave();
    for (const { client } of this.players) {
      const isReady = client.lobby.phase === 'playing' && client.unconfirmed.length < 3;
      const action = isReady && play.move(client, this.random, isEnding);
      if (action) client.act(action);
    }
  }

  audit() {
    const { round } = this.host.lobby;
    const replay = parseReplay(this.host.replay);
    this.auditedRound = round;
    this.replays++;
    verifyReplay(this.game, replay);
    for (const [seat, { sent }] of this.players.entries()) {
      const own = replay.actions.filter(([, , actor]) => actor === seat);
      const logged = own.map(([, , , action]) => textOf(action));
      const made = [...sent.values()].filter((entry) => entry.round === round);
      if (isAccountedFor(logged, made)) continue;
      this.problems.push({ game: this.game.id, round, seat, logged, made });
    }
  }
}

async function openRoom(play, [hostUrl, guestUrl = hostUrl], random) {
  const enter = async (entering) => {
    const sent = new Map();
    const client = await entering(recordingTransport(sent));
    onTestFinished(() => client.disconnect());
    return { client, sent };
  };
  const host = await enter((wire) => RoomClient.create(wire, hostUrl, play.room));
  const guest = await enter((wire) => RoomClient.join(wire, guestUrl, host.client.lobby.code));
  return new AuditedRoom(play, await BUILT_IN_GAMES.rules(play.room.game), [host, guest], random);
}

const ALL_GAMES = await Promise.all(BUILT_IN_GAMES.manifests.map(({ rules }) => rules()));
const ROOM_GAMES = ALL_GAMES.filter((game) => roomModes(game).length > 0).map(({ id }) => id);

/** A room of two for each game, or for those named, spread over the servers. */
export async function playRooms(urls, random, games = ROOM_GAMES) {
  const plays = PLAYS.filter(({ room }) => games.includes(room.game));
  expect([...new Set(plays.map(({ room }) => room.game))]).toEqual(games);
  const rooms = await Promise.all(
    plays.map((play, index) => openRoom(play, index % 2 ? urls : urls.toReversed(), random)),
  );
  const clients = rooms.flatMap(({ players }) => players.map(({ client }) => client));
  const timer = setInterval(() => rooms.forEach((room) => void room.step()), STEP_MS);
  onTestFinished(() => clearInterval(timer));
  const describe = (slow) => () =>
    JSON.stringify(
      slow().map(({ game, players }) => [
        game.id,
        players.map(({ client }) => [
          client.status,
          client.closedBecause,
          client.lobby.phase,
          client.unconfirmed,
        ]),
      ]),
    );
  const untilAll = (isMet) => {
    const slow = () => rooms.filter((room) => !isMet(room));
    return until(() => slow().length === 0, describe(slow), 60_000);
  };
  const total = (key) => rooms.reduce((sum, room) => sum + room[key], 0);
  return {
    clients,
    /** Waits until everyone is connected, and the rooms have had more actions acknowledged. */
    async progress() {
      await untilAll(({ players }) => players.every(({ client }) => client.status === 'connected'));
      const wanted = total('acknowledged') + rooms.length;
      await until(() => total('acknowledged') >= wanted);
    },
    async finish() {
      await untilAll((room) => room.acknowledged > 0);
      for (const room of rooms) room.isEnding = true;
      await untilAll((room) => room.isDone);
      const problems = rooms.flatMap((room) => room.problems);
      return { problems, replays: total('replays'), acknowledged: total('acknowledged') };
    },
  };
}
