import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { WebSocketConnection } from './connection.ts';
import { LIMITS } from './limits.ts';

test('a reader that has stalled is cut off once the limit is queued for it', () => {
  const socket = { bufferedAmount: 0, on() {}, close() {}, terminate: vi.fn() };
  socket._socket = { write: (bytes) => (socket.bufferedAmount += bytes.length) };
  const connection = new WebSocketConnection(
    { ref: socket },
    { attendance: { connectionLost() {} } },
    {},
  );
  const sent = { type: 'refused', reason: 'x'.repeat(1000) };
  for (let count = 0; count < 900; count++) connection.send(sent);
  expect(socket.terminate).not.toHaveBeenCalled();
  for (let count = 0; count < 9000; count++) connection.send(sent);
  expect(socket.terminate).toHaveBeenCalled();
  expect(socket.bufferedAmount).toBeLessThan(LIMITS.unreadBytes + 3000);
  connection.close();
});

test('frames written to the private socket under ws arrive whole, in order and before the close', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const reader = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [socket] = await once(server, 'connection');
  const connection = new WebSocketConnection(
    { ref: socket },
    { attendance: { connectionLost() {} } },
    {},
  );
  const received = [];
  reader.on('message', (frame) => received.push(/z+$/.exec(frame.toString('latin1'))[0]));
  const lengths = Array.from({ length: 60 }, (_, step) => (step % 2 ? 1 : 70) + step);
  for (const length of lengths)
    connection.send({ type: 'refused', reason: `-${'z'.repeat(length)}` });
  connection.close();
  await once(reader, 'close');
  expect(received.map(({ length }) => length)).toEqual(lengths);
});
