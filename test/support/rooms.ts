import { onTestFinished } from 'vitest';
import { english } from '../../src/engine/messages.ts';
import { transport } from '../../src/platform/network/room-transport.ts';
import { RoomClient } from '../../src/rooms/client/client.ts';
import { until } from './cli.ts';

/** A game that no single move ends. */
export const MINES = { game: 'mines', options: { size: 'expert', forgiving: true } };

/** Notes all that a client is told, and disconnects it when the test ends. */
export async function observed(entering) {
  const client = await entering;
  const heard = { refusals: [], signals: [], events: [] };
  client.subscribe({
    refused: (reason) => heard.refusals.push(reason),
    signalled: (signal) => heard.signals.push(signal),
    changed: (events) => heard.events.push(...events),
  });
  onTestFinished(() => client.leave());
  return Object.assign(client, { heard });
}

export const create = (url, room) => observed(RoomClient.create(transport, url, room));
export const join = (url, host, request) =>
  observed(RoomClient.join(transport, url, host.lobby.code, request));

/** Two players in a game under way. */
export async function startPair(url, room, guestUrl = url) {
  const host = await create(url, { name: 'Ada', ...room });
  const guest = await join(guestUrl, host, { name: 'Bo' });
  host.host({ type: 'start' });
  await until(() => host.view && guest.view);
  return [host, guest];
}

/** These two give the English. */
export const nextRefusal = (client) => until(() => client.heard.refusals.shift()).then(english);
export const closingReason = (client) => until(() => client.closedBecause).then(english);

/** Opens the first covered cell, and waits until the view shows it. */
export async function openNextCell(client) {
  const { clues, marks, width } = client.view;
  const cell = clues.findIndex((clue, index) => clue === null && marks[index] === null);
  client.act({ type: 'open', x: cell % width, y: Math.floor(cell / width) });
  await until(() => client.unconfirmed.length === 0);
}

export async function finishMines(client) {
  while (client.lobby.phase === 'playing') await openNextCell(client);
}

/** Answers A to everything and skips every pause. */
export function playQuiz(client) {
  const play = () => {
    const { view } = client;
    if (!view || view.active !== view.you || client.unconfirmed.length > 0) return;
    if (view.phase === 'question') client.act({ type: 'answer', choice: 0 });
    if (view.phase === 'reveal') client.act({ type: 'continue' });
  };
  client.subscribe({ changed: play });
  play();
}

/** Closes the socket behind the client's back. */
export function cutLink(client) {
  client.socket.connection.close();
}
