// Reading a request's body, and turning a request down with a status.

import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { InputError } from '../../engine/errors.ts';
import { english, type Message, msg, type Text } from '../../engine/messages.ts';
import { MOST_FRAME_BYTES, messageOf } from '../../rooms/protocol.ts';

const NEWLINE = 10;

export const ROOM_MOVED = msg(
  'server.roomMoved',
  'The room has just left this server. Try again in a moment.',
);
export const SHUTTING_DOWN = msg('server.shuttingDown', 'The server is shutting down.');
export const TOO_MANY_REQUESTS = msg('server.tooManyRequests', 'Too many requests. Wait a moment.');

/** Any other `InputError` is answered with 400. */
export class HttpError extends InputError {
  constructor(
    readonly status: number,
    text: Text,
  ) {
    super(text);
  }
}

export function errorBody(text: Text): { error: string; errorMessage: Message | null } {
  return { error: english(text), errorMessage: messageOf(text) };
}

/** Answers where Node has no response object: before a request, or in place of a WebSocket. */
export function rejectSocket(socket: Socket, status: number, text: Text): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  socket.on('error', () => socket.destroy());
  socket.end(head + JSON.stringify(errorBody(text)), () => socket.destroy());
}

/** One line of JSON, then any files. It reads no further than it is asked to. */
export class RequestBody {
  private readonly chunks: AsyncIterator<Buffer>;
  private unread: Buffer = Buffer.alloc(0);

  constructor(private readonly request: IncomingMessage) {
    this.chunks = request.iterator({ destroyOnReturn: false });
  }

  async json(): Promise<unknown> {
    while (!this.unread.includes(NEWLINE) && this.unread.length <= MOST_FRAME_BYTES) {
      const chunk = await this.next();
      if (!chunk) break;
      this.unread = Buffer.concat([this.unread, chunk]);
    }
    const end = this.unread.includes(NEWLINE) ? this.unread.indexOf(NEWLINE) : this.unread.length;
    if (end > MOST_FRAME_BYTES) {
      throw new HttpError(
        413,
        msg('server.requestTooLarge', 'A request can have at most {most} bytes.', {
          most: MOST_FRAME_BYTES,
        }),
      );
    }
    const line = this.unread.toString('utf8', 0, end);
    this.unread = this.unread.subarray(end + 1);
    try {
      return JSON.parse(line);
    } catch {
      throw new InputError(msg('server.notJson', 'The request is not JSON.'));
    }
  }

  async bytes(count: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(count);
    for (let filled = 0; filled < count; ) {
      const chunk = this.unread.length > 0 ? this.unread : await this.next();
      if (!chunk) throw new InputError(msg('server.fileCut', 'The file was cut short.'));
      const used = chunk.copy(bytes, filled);
      this.unread = chunk.subarray(used);
      filled += used;
    }
    return bytes;
  }

  /** A browser that is still sending would not read the answer. */
  async discardRest(): Promise<void> {
    await this.chunks.return?.();
    this.request.resume();
  }

  private async next(): Promise<Buffer | undefined> {
    return (await this.chunks.next().catch(() => undefined))?.value;
  }
}
