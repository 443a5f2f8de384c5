import { expect, test } from 'vitest';
import { Receiver } from 'ws';
import { binaryFrame } from './frames.ts';

test.each([0, 125, 126, 65_535, 65_536])('ws reads a frame of %i bytes', async (length) => {
  const body = Buffer.alloc(length, 'tick');
  const receiver = new Receiver();
  const read = new Promise((resolve) => receiver.on('message', (...message) => resolve(message)));
  receiver.write(binaryFrame(body));
  const [data, isBinary] = await read;
  expect([body.equals(data), isBinary]).toEqual([true, true]);
});
