import type { IncomingMessage } from 'node:http';
import { MOST_MESSAGE_BYTES } from '../../rooms/protocol.ts';
import { Refusal } from './limits.ts';

const NEWLINE = 10;

/** A request's body: one line of JSON, then any files. It reads no further than it is asked to. */
export class Body {
  private readonly chunks: AsyncIterator<Buffer>;
  private unread: Buffer = Buffer.alloc(0);

  constructor(private readonly request: IncomingMessage) {
    this.chunks = request.iterator({ destroyOnReturn: false });
  }

  async json(): Promise<unknown> {
    while (!this.unread.includes(NEWLINE) && this.unread.length <= MOST_MESSAGE_BYTES) {
      const chunk = await this.next();
      if (!chunk) break;
      this.unread = Buffer.concat([this.unread, chunk]);
    }
    const end = this.unread.includes(NEWLINE) ? this.unread.indexOf(NEWLINE) : this.unread.length;
    if (end > MOST_MESSAGE_BYTES) {
      throw new Refusal(413, `A request can have at most ${MOST_MESSAGE_BYTES} bytes.`);
    }
    const line = this.unread.toString('utf8', 0, end);
    this.unread = this.unread.subarray(end + 1);
    try {
      return JSON.parse(line);
    } catch {
      throw new Refusal(400, 'The request is not JSON.');
    }
  }

  async bytes(count: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(count);
    for (let filled = 0; filled < count; ) {
      const chunk = this.unread.length > 0 ? this.unread : await this.next();
      if (!chunk) throw new Refusal(400, 'The file was cut short.');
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
