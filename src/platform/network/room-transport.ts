import { Client, Room } from '@colyseus/sdk';
import { InputError } from '../../engine/errors.ts';
import type { OptionValues } from '../../engine/options.ts';
import { plainLine } from '../../engine/text.ts';
import {
  type Admission,
  CHANNEL,
  type ClientMessage,
  type CreateRequest,
  type FilesRequest,
  type JoinRequest,
  PROTOCOL_VERSION,
  type ServerMessage,
  type Ticket,
} from '../../rooms/protocol.ts';

const ASK_TIMEOUT_MS = 10_000;
const UPLOAD_TIMEOUT_MS = 120_000;
const PULSE_MS = 4000;
const MOST_SILENT_PULSES = 3;

/** The server gave no answer, or none that is final. Trying again may help. */
export class Unreachable extends InputError {}

type Uploads = Readonly<Record<string, Uint8Array>>;

export function sizesOf(files: Uploads): Record<string, number> {
  return Object.fromEntries(Object.entries(files).map(([key, bytes]) => [key, bytes.length]));
}

/** Every good answer names the room. */
async function post<Answer extends { code: string }>(
  server: string,
  path: string,
  request: CreateRequest | JoinRequest | FilesRequest,
  files: Uint8Array[] = [],
): Promise<Answer> {
  const line = `${JSON.stringify({ version: PROTOCOL_VERSION, ...request })}\n`;
  const response = await fetch(`${server}/${path}`, {
    method: 'POST',
    body: files.length > 0 ? new Blob([line, ...(files as BlobPart[])]) : line,
    signal: AbortSignal.timeout(files.length > 0 ? UPLOAD_TIMEOUT_MS : ASK_TIMEOUT_MS),
  }).catch(() => {
    throw new Unreachable(`Nothing answers at ${server}. Check the address and the network.`);
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer?.code) return answer;
  if (typeof answer?.error !== 'string') throw new Unreachable(`${server} serves no rooms.`);
  const isFinal = response.status < 500 && response.status !== 429;
  throw new (isFinal ? InputError : Unreachable)(plainLine(answer.error));
}

/** Behind a load balancer, `server` may be any process. A page cannot post to another origin. */
export function homeOf(server: string, { reservation: { publicAddress } }: Admission): string {
  const { protocol, origin } = new URL(server);
  const home = `${protocol}//${publicAddress}`;
  return publicAddress && new URL(home).origin === origin ? home : server;
}

export const askAdmission = post<Admission>;

/** Replaces all the files of a room that we opened. Throws `InputError`. */
export async function sendFiles(
  { home, ticket: { code, token } }: { home: string; ticket: Ticket },
  files: Uploads,
  options: OptionValues = {},
): Promise<void> {
  const request = { token, options, files: sizesOf(files) };
  await post(home, `rooms/${code}/files`, request, Object.values(files));
}

interface LinkListener {
  received(message: ServerMessage): void;
  /** Called once, and never after `close`. */
  dropped(): void;
}

/** One WebSocket to a room. The SDK's own handling of a close logs to the console, so it has none. */
export class Link extends Room {
  private silentPulses = 0;
  private pulse: ReturnType<typeof setInterval> | undefined;

  constructor(private listener: LinkListener | undefined) {
    super('');
    this.onMessage(CHANNEL, (message: ServerMessage) => this.listener?.received(message));
  }

  open(server: string, { reservation }: Admission): void {
    const sdk = Object.assign(new Client(server), { createRoom: () => this });
    this.pulse = setInterval(() => this.checkPulse(), PULSE_MS);
    sdk.consumeSeatReservation(reservation).then(
      () => this.tell({ type: 'hello' }),
      () => this.drop(),
    );
  }

  override connect(...args: Parameters<Room['connect']>): void {
    super.connect(...args);
    this.connection.events.onclose = () => this.drop();
  }

  tell(message: ClientMessage): void {
    if (this.connection.isOpen) this.send(CHANNEL, message);
  }

  close(): void {
    this.listener = undefined;
    clearInterval(this.pulse);
    this.connection?.close();
  }

  protected override onMessageCallback(event: MessageEvent): void {
    this.silentPulses = 0;
    super.onMessageCallback(event);
  }

  /** A link that died in silence, as when a phone changes network, never closes by itself. */
  private checkPulse(): void {
    if (++this.silentPulses > MOST_SILENT_PULSES) this.drop();
    else if (this.silentPulses > 1) this.ping(() => {});
  }

  private drop(): void {
    const { listener } = this;
    this.close();
    listener?.dropped();
  }
}
