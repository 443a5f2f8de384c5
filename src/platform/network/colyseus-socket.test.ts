import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { ColyseusSocket } from './colyseus-socket.ts';

test("the SDK's private createRoom still lets our socket stand in for its room", async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const reservation = { name: 'game', roomId: 'BCDFGH', sessionId: 'one', processId: 'p' };
  const dropped = vi.fn();
  const url = `http://127.0.0.1:${server.address().port}`;
  const socket = new ColyseusSocket(url, { reservation }, { dropped });
  onTestFinished(() => socket.close());
  const [peer, request] = await once(server, 'connection');
  expect(request.url).toContain('/p/BCDFGH?sessionId=one');
  await vi.waitFor(() => expect(socket.connection.isOpen).toBe(true));
  peer.close();
  await vi.waitFor(() => expect(dropped).toHaveBeenCalledOnce());
});
