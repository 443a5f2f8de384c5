import { EventEmitter } from 'node:events';
import { Room } from '@colyseus/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ColyseusRoom } from './colyseus-room.ts';

test("Colyseus's private _onMessage still takes every frame, so that we can guard it", () => {
  const { _onMessage: decode, _onJoin: join } = Room.prototype;
  expect(String(join)).toMatch(/on\("message", this\._onMessage/);

  const room = {
    code: 'BCDFGH',
    members: { withToken: () => ({}) },
    attendance: { connectionLost() {} },
  };
  const colyseus = new ColyseusRoom();
  colyseus.onCreate({ room });
  const socket = Object.assign(new EventEmitter(), { close: vi.fn(), bufferedAmount: 0 });
  socket._socket = { write() {} };
  const client = { ref: socket };
  colyseus.onJoin(client, { token: 'any' });
  onTestFinished(() => colyseus.onLeave(client));
  const badFrame = Buffer.from([13, 0xab, ...Buffer.from('constructor')]);
  expect(() => decode.call(colyseus, client, badFrame)).toThrow();
  colyseus._onMessage(client, badFrame);
  expect(socket.close).toHaveBeenCalledOnce();
});
