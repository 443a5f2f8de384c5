// A server message as one WebSocket frame (RFC 6455, 5.2), made once for everyone who gets it.

import { getMessageBytes, Protocol } from '@colyseus/core';
import { CHANNEL, type ServerMessage } from '../../rooms/protocol.ts';

const WHOLE_BINARY_FRAME = 0x82;
const TWO_BYTE_LENGTH = 126;
const EIGHT_BYTE_LENGTH = 127;

export function binaryFrame(body: Uint8Array): Buffer {
  const { length } = body;
  let start = 2;
  if (length >= TWO_BYTE_LENGTH) start += length < 2 ** 16 ? 2 : 8;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = WHOLE_BINARY_FRAME;
  if (start === 2) frame[1] = length;
  else if (start === 4) {
    frame[1] = TWO_BYTE_LENGTH;
    frame.writeUInt16BE(length, 2);
  } else {
    frame[1] = EIGHT_BYTE_LENGTH;
    frame.writeBigUInt64BE(BigInt(length), 2);
  }
  frame.set(body, start);
  return frame;
}

/** A replay runs to megabytes, and goes to each of hundreds of people between their updates. */
const replayFrames = new WeakMap<ServerMessage, Buffer>();
let last: { sent: ServerMessage; frame: Buffer } | undefined;

export function frameOf(sent: ServerMessage): Buffer {
  if (last?.sent === sent) return last.frame;
  const frame =
    replayFrames.get(sent) ?? binaryFrame(getMessageBytes.raw(Protocol.ROOM_DATA, CHANNEL, sent));
  if (sent.type === 'replay') replayFrames.set(sent, frame);
  else last = { sent, frame };
  return frame;
}
