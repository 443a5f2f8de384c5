import { expect, test, vi } from 'vitest';
import { WebSocketConnection } from './connection.ts';
import { LIMITS } from './limits.ts';

test('a reader that has stalled is cut off once the limit is queued for it', () => {
  const socket = { bufferedAmount: 0, on() {}, close() {}, terminate: vi.fn() };
  const client = { ref: socket, raw: (bytes) => (socket.bufferedAmount += bytes.length) };
  const connection = new WebSocketConnection(client, { connectionLost() {} }, {});
  const sent = { type: 'refused', reason: 'x'.repeat(1000) };
  for (let count = 0; count < 900; count++) connection.send(sent);
  expect(socket.terminate).not.toHaveBeenCalled();
  for (let count = 0; count < 9000; count++) connection.send(sent);
  expect(socket.terminate).toHaveBeenCalled();
  expect(socket.bufferedAmount).toBeLessThan(LIMITS.unreadBytes + 3000);
  connection.close();
});
