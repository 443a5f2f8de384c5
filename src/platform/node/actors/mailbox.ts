/** Room for one message as JSON. Pages that are never written cost no memory. */
export const MAILBOX_BYTES = 2 ** 20;

const OWNER = 0;
const LENGTH = 1;
const HEADER_BYTES = 2 * Int32Array.BYTES_PER_ELEMENT;

const SIDES = { main: 0, actor: 1 };
type Side = keyof typeof SIDES;

/**
 * Shared memory that two threads own in turn. Only the owner touches the message, and it gives the
 * mailbox away with an atomic store after writing, so the other side never sees half of one.
 */
export class Mailbox<Incoming, Outgoing> {
  private readonly header: Int32Array;
  private readonly body: Buffer;
  private readonly self: number;
  private readonly other: number;

  /** A new mailbox belongs to the main thread. */
  constructor(
    side: Side,
    readonly memory = new SharedArrayBuffer(HEADER_BYTES + MAILBOX_BYTES),
  ) {
    this.header = new Int32Array(memory, 0, 2);
    this.body = Buffer.from(memory, HEADER_BYTES);
    this.self = SIDES[side];
    this.other = SIDES[side === 'main' ? 'actor' : 'main'];
  }

  get isMine(): boolean {
    return Atomics.load(this.header, OWNER) === this.self;
  }

  sleepUntilMine(): void {
    while (!this.isMine) Atomics.wait(this.header, OWNER, this.other);
  }

  read(): Incoming {
    return JSON.parse(this.body.toString('utf8', 0, this.header[LENGTH]));
  }

  /** Writes a message and hands the mailbox over. If it does not fit, throws and does neither. */
  send(message: Outgoing): void {
    const json = JSON.stringify(message);
    const bytes = Buffer.byteLength(json);
    if (bytes > MAILBOX_BYTES) {
      throw new RangeError(`a message of ${bytes} bytes is over the limit of ${MAILBOX_BYTES}`);
    }
    this.header[LENGTH] = this.body.write(json);
    Atomics.store(this.header, OWNER, this.other);
    Atomics.notify(this.header, OWNER);
  }
}
