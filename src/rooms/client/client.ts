import { describeError, InputError } from '../../engine/errors.ts';
import type { GameEvent, GameTypes } from '../../engine/game.ts';
import { plainLine, quoted } from '../../engine/text.ts';
import {
  askAdmission,
  homeOf,
  Link,
  sizesOf,
  Unreachable,
} from '../../platform/network/room-transport.ts';
import { applyChange } from '../diff.ts';
import {
  type Admission,
  type ClientMessage,
  CODE_SHAPE,
  type CreateRequest,
  GRACE_MS,
  type HostMessage,
  type JoinRequest,
  type Lobby,
  type Member,
  type MemberId,
  parseCode,
  type SentSignal,
  type ServerMessage,
  type Ticket,
  type Update,
} from '../protocol.ts';
import { fitsInMessage, Outbox } from './outbox.ts';

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 3000;
/** About six seconds' worth. */
const HOPEFUL_TRIES = 6;
/** A phone that slept through the grace period still asks this often: the server knows best. */
const LEAST_TRIES = 4;

export interface NewRoom extends Omit<CreateRequest, 'files'> {
  /** The bytes for file options, by option key. */
  files?: Readonly<Record<string, Uint8Array>>;
}

interface RoomListener<T extends GameTypes = GameTypes> {
  /** The lobby, the view, the replay or the status has changed. Events have no text. */
  changed?(events: readonly GameEvent[]): void;
  /** There is no `action` if it was a command or a signal. */
  refused?(reason: string, action?: T['action']): void;
  signalled?(signal: SentSignal): void;
  /** For good, and not by our own `leave` or `disconnect`. */
  closed?(reason: string): void;
}

/** One member's side of a room, for any screen or none. Entering throws `InputError`. */
export class RoomClient<T extends GameTypes = GameTypes> {
  status: 'connected' | 'reconnecting' | 'closed' = 'reconnecting';
  closedBecause: string | undefined;
  /** A new object whenever it changes, as is `view`. */
  lobby!: Lobby;
  /** Null while the room is waiting. */
  view: T['view'] | null = null;
  /** The text of the replay file, once the match is over, if we may have it. */
  replay: string | undefined;

  private id: MemberId = -1;
  private link: Link | undefined;
  private readonly listeners = new Set<RoomListener<T>>();
  private readonly outbox = new Outbox<T['action']>();
  private time = { ms: 0, at: 0 };
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failedTries = 0;
  private droppedAt = 0;

  /** `home` is the address of the room's own process. */
  private constructor(
    readonly ticket: Ticket,
    readonly home: string,
  ) {}

  /** `server` is a URL such as `http://127.0.0.1:8787`. */
  static async create<T extends GameTypes>(server: string, room: NewRoom): Promise<RoomClient<T>> {
    const { files = {} } = room;
    const request = { ...room, files: sizesOf(files) };
    return RoomClient.enter(server, 'rooms', request, Object.values(files));
  }

  static async join<T extends GameTypes>(
    server: string,
    typedCode: string,
    request: JoinRequest = {},
  ): Promise<RoomClient<T>> {
    const code = parseCode(typedCode);
    if (code) return RoomClient.enter(server, `rooms/${code}`, request);
    throw new InputError(`${quoted(typedCode)} is not a room code. ${CODE_SHAPE}`);
  }

  static resume<T extends GameTypes>({ server, code, token }: Ticket): Promise<RoomClient<T>> {
    return RoomClient.join(server, code, { token });
  }

  private static async enter<T extends GameTypes>(
    address: string,
    path: string,
    request: CreateRequest | JoinRequest,
    files?: Uint8Array[],
  ): Promise<RoomClient<T>> {
    const server = address.replace(/\/+$/, '');
    const admission = await askAdmission(server, path, request, files);
    const { code, token } = admission;
    const client = new RoomClient<T>({ server, code, token }, homeOf(server, admission));
    return new Promise((resolve, reject) => {
      const stop = client.subscribe({
        changed: () => {
          if (client.status !== 'connected') return;
          stop();
          resolve(client);
        },
        closed: (reason) => reject(new InputError(reason)),
      });
      client.connect(admission);
    });
  }

  get me(): Member {
    const gone = { id: this.id, name: '', seat: null, bot: false, away: true };
    return this.lobby.members.find(({ id }) => id === this.id) ?? gone;
  }

  get isHost(): boolean {
    return this.lobby.host === this.id;
  }

  /** The link has been down for longer than a hiccup. */
  get seemsGone(): boolean {
    return this.status === 'reconnecting' && this.failedTries > HOPEFUL_TRIES;
  }

  /** Play time, which runs on between updates. */
  get elapsed(): number {
    const isRunning = this.lobby.phase === 'playing';
    return this.time.ms + (isRunning ? Math.floor(performance.now() - this.time.at) : 0);
  }

  /** Our actions that the view does not show yet. */
  get unconfirmed(): T['action'][] {
    return this.outbox.pending.map(({ action }) => action);
  }

  /** Returns the way to stop listening. */
  subscribe(listener: RoomListener<T>): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** It is applied once or refused, even if the link drops meanwhile. */
  act(action: T['action']): void {
    if (!fitsInMessage(action)) {
      this.refuse('That move is too large to send.', action);
      return;
    }
    const n = this.outbox.add(action);
    if (this.status === 'connected') this.link?.tell({ type: 'act', n, action });
  }

  /** Goes to everyone else. It may be dropped, if too many are sent or the link is down. */
  signal(kind: string, data: unknown): void {
    if (this.status === 'connected') this.link?.tell({ type: 'signal', kind, data });
  }

  /** Moves to a free seat between matches, or with null to none. */
  sit(seat: number | null): void {
    this.request({ type: 'sit', seat });
  }

  host(message: HostMessage): void {
    this.request(message);
  }

  /** Gives up our place. */
  leave(): void {
    this.link?.tell({ type: 'leave' });
    this.disconnect();
  }

  /** Keeps our place for the grace period: `ticket` brings us back. */
  disconnect(): void {
    this.status = 'closed';
    clearTimeout(this.retry);
    this.link?.close();
    this.link = undefined;
  }

  private request(message: ClientMessage): void {
    if (this.status === 'connected') this.link?.tell(message);
    else this.refuse('The connection to the room is down.');
  }

  private connect(admission: Admission): void {
    if (this.status === 'closed') return;
    this.link = new Link({
      received: (message) => this.receive(message),
      dropped: () => this.dropped(),
    });
    this.link.open(this.ticket.server, admission);
  }

  private dropped(): void {
    if (this.status === 'closed') return;
    if (this.status === 'connected') {
      this.status = 'reconnecting';
      this.failedTries = 0;
      this.droppedAt = Date.now();
    }
    if (!this.lobby) this.close(`The room at ${this.ticket.server} cannot be reached.`);
    else if (this.failedTries >= LEAST_TRIES && Date.now() - this.droppedAt > GRACE_MS) {
      this.close('The connection to the room was lost.');
    } else {
      this.retryLater();
      this.notify();
    }
  }

  /** Spread out, so that a class does not come back in one instant. */
  private retryLater(): void {
    const { server, code, token } = this.ticket;
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failedTries++, LAST_RETRY_MS);
    const tryNow = (): Promise<void> =>
      askAdmission(server, `rooms/${code}`, { token }).then(
        (admission) => this.connect(admission),
        (error) =>
          error instanceof Unreachable ? this.dropped() : this.close(describeError(error)),
      );
    this.retry = setTimeout(tryNow, wait * (0.5 + Math.random() / 2));
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'update') this.update(message);
    else if (message.type === 'welcome') this.welcome(message.you, message.acted);
    else if (message.type === 'closed') this.close(plainLine(message.reason));
    else if (message.type === 'refused') {
      this.refuse(plainLine(message.reason), this.outbox.takeRefused(message.n));
    } else if (message.type === 'signal') {
      for (const listener of this.listeners) listener.signalled?.(message);
    } else if (message.type === 'replay') {
      this.replay = message.text;
      this.notify();
    }
  }

  private welcome(id: MemberId, acted: number): void {
    this.id = id;
    this.outbox.confirmUpTo(acted);
  }

  private resend(): void {
    const stale = this.outbox.takeStale();
    for (const { n, action } of this.outbox.pending) this.link?.tell({ type: 'act', n, action });
    for (const action of stale) this.refuse('The connection was down. Try again.', action);
  }

  private update({ lobby, view, events = [], ms, acted }: Update): void {
    if (lobby) this.lobby = applyChange(this.lobby, lobby) as Lobby;
    if (view) this.view = applyChange(this.view, view);
    if (ms !== undefined) this.time = { ms, at: performance.now() };
    if (acted !== undefined) this.outbox.confirmUpTo(acted);
    if (this.lobby.phase !== 'over') this.replay = undefined;
    if (this.status === 'reconnecting') {
      this.status = 'connected';
      this.resend();
    }
    this.notify(events.map((type) => ({ type, text: '' })));
  }

  private close(reason: string): void {
    if (this.status === 'closed') return;
    this.disconnect();
    this.closedBecause = reason;
    for (const listener of this.listeners) listener.closed?.(reason);
    this.notify();
  }

  private refuse(reason: string, action?: T['action']): void {
    for (const listener of this.listeners) listener.refused?.(reason, action);
  }

  private notify(events: readonly GameEvent[] = []): void {
    for (const listener of this.listeners) listener.changed?.(events);
  }
}
