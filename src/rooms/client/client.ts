// One member's side of a room, for any screen or none. It keeps the lobby and the view up to date,
// and comes back by itself after a lost connection.

import { errorText, InputError } from '../../engine/errors.ts';
import type { GameEvent } from '../../engine/game.ts';
import { msg, type Text } from '../../engine/messages.ts';
import type { OptionValues } from '../../engine/options.ts';
import { quoted } from '../../engine/text.ts';
import type { RoomMember } from '../../runtime/drivers/driver.ts';
import { applyChange } from '../diff.ts';
import {
  type Admission,
  type ClientMessage,
  CODE_SHAPE,
  type HostMessage,
  type JoinRequest,
  type Lobby,
  parseCode,
  type RoomFileFacts,
  type SentSignal,
  type ServerMessage,
  type Ticket,
  TOO_LATE,
  type Update,
} from '../protocol.ts';
import { Assets } from './assets.ts';
import { ClassList } from './class-list.ts';
import { actMessage, fitsInFrame, Outbox } from './outbox.ts';
import { receivedText } from './received-text.ts';
import { Retries } from './retries.ts';
import { type RoomSocket, type RoomTransport, UnreachableError } from './transport.ts';

export type NewRoom = Parameters<RoomTransport['create']>[1];

interface RoomListener {
  /** The lobby, the view, the replay or the status has changed. Events have no text. */
  changed?(events: readonly GameEvent[]): void;
  /** There is no `action` if it was a command or a signal. */
  refused?(reason: Text, action?: unknown): void;
  signalled?(signal: SentSignal): void;
  /** For good, and not by our own `leave` or `disconnect`. */
  closed?(reason: Text): void;
}

/** Entering a room throws `InputError`. */
export class RoomClient {
  readonly ticket: Ticket;
  status: 'connected' | 'reconnecting' | 'closed' = 'reconnecting';
  closedBecause: Text | undefined;
  /** A new object whenever it changes, as is `view`. */
  lobby!: Lobby;
  /** Null while the room is waiting. */
  view: unknown = null;
  /** The text of the replay file, once the match is over, if we may have it. */
  replay: string | undefined;
  readonly assets = new Assets((name) => {
    if (this.status === 'connected') this.socket?.tell({ type: 'asset', name });
  });
  readonly classList = new ClassList(() => this.socket?.tell({ type: 'pupils' }));
  /** Only for the room's creator. */
  fileFacts: RoomFileFacts | undefined;

  private id: number = -1;
  private socket: RoomSocket | undefined;
  private readonly listeners = new Set<RoomListener>();
  private readonly outbox = new Outbox(() => this.notify());
  private time = { ms: 0, at: 0 };
  private moment: string | undefined;
  private readonly retries: Retries;

  private constructor(
    private readonly transport: RoomTransport,
    server: string,
    private admission: Admission,
  ) {
    this.ticket = { server, code: admission.code, token: admission.token };
    this.retries = new Retries(transport, this.ticket);
  }

  static async create(
    transport: RoomTransport,
    server: string,
    room: NewRoom,
  ): Promise<RoomClient> {
    return new RoomClient(transport, server, await transport.create(server, room)).enter();
  }

  /** With a ticket's token in `request`, it comes back to that seat. */
  static async join(
    transport: RoomTransport,
    server: string,
    typedCode: string,
    request: JoinRequest = {},
  ): Promise<RoomClient> {
    const code = parseCode(typedCode);
    if (!code) {
      throw new InputError(
        msg('room.client.notCode', '{typed} is not a room code. {shape}', {
          typed: quoted(typedCode),
          shape: CODE_SHAPE,
        }),
      );
    }
    return new RoomClient(transport, server, await transport.join(server, code, request)).enter();
  }

  static resume(
    transport: RoomTransport,
    { server, code, token }: Ticket,
    ifAway?: boolean,
  ): Promise<RoomClient> {
    return RoomClient.join(transport, server, code, { token, ifAway });
  }

  private enter(): Promise<RoomClient> {
    return new Promise((resolve, reject) => {
      const stop = this.subscribe({
        changed: () => {
          if (this.status !== 'connected') return;
          stop();
          resolve(this);
        },
        closed: (reason) => reject(new InputError(reason)),
      });
      this.connect(this.admission);
    });
  }

  get me(): RoomMember {
    const gone = { id: this.id, name: '', seat: null, bot: false, away: true };
    return this.lobby.members.find(({ id }) => id === this.id) ?? gone;
  }

  get isHost(): boolean {
    return this.lobby.host === this.id;
  }

  /** The connection has been down for some seconds. */
  get seemsGone(): boolean {
    return this.status === 'reconnecting' && this.retries.haveTakenLong;
  }

  /** An action of ours is taking a while to be confirmed. */
  get isSending(): boolean {
    return this.outbox.isSlow;
  }

  /** Play time, which runs on between updates. */
  get elapsed(): number {
    const isRunning = this.lobby.phase === 'playing';
    return this.time.ms + (isRunning ? Math.floor(performance.now() - this.time.at) : 0);
  }

  /** Our actions that the view does not show yet. */
  get unconfirmed(): unknown[] {
    return this.outbox.pending.map(({ action }) => action);
  }

  /** Returns the way to stop listening. */
  subscribe(listener: RoomListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** It is applied once or refused, even if the connection drops meanwhile. */
  act(action: unknown): void {
    if (!fitsInFrame(action)) {
      this.refuse(msg('room.client.tooLarge', 'That move is too large to send.'), action);
      return;
    }
    const entry = this.outbox.add(action, this.moment);
    if (this.status === 'connected') this.socket?.tell(actMessage(entry, this.elapsed));
  }

  /** Goes to everyone else. It may be dropped, if too many are sent or the connection is down. */
  signal(kind: string, data: unknown): void {
    if (this.status === 'connected') this.socket?.tell({ type: 'signal', kind, data });
  }

  /** Moves to a free seat between matches, or with null to none. */
  sit(seat: number | null): void {
    this.request({ type: 'sit', seat });
  }

  host(sent: HostMessage): void {
    this.request(sent);
  }

  /** Replaces all the files of a room that we opened. Throws `InputError`. */
  async sendFiles(
    files: NewRoom['files'],
    options: OptionValues = {},
    fileSettings?: OptionValues,
    fileNames?: NewRoom['fileNames'],
  ): Promise<void> {
    const { token } = this.ticket;
    await this.transport.sendFiles(this.retries.server, this.admission, {
      token,
      options,
      files,
      fileSettings,
      fileNames,
    });
  }

  /** Gives up our place. */
  leave(): void {
    this.socket?.tell({ type: 'leave' });
    this.disconnect();
  }

  /** Keeps our place for the grace period: `ticket` brings us back. */
  disconnect(): void {
    this.status = 'closed';
    this.retries.reset();
    this.outbox.stopWatching();
    this.socket?.close();
    this.socket = undefined;
  }

  /** It is refused while the connection is down. */
  request(sent: ClientMessage): void {
    if (this.status === 'connected') this.socket?.tell(sent);
    else this.refuse(msg('room.client.down', 'The connection to the room is down.'));
  }

  private connect(admission: Admission): void {
    if (this.status === 'closed') return;
    this.admission = admission;
    this.retries.noteServers(admission);
    this.socket = this.transport.connect(this.retries.server, admission, {
      received: (sent) => this.receive(sent),
      dropped: (wasSilent) => {
        if (wasSilent) this.retries.preferSiblings();
        this.dropped();
      },
    });
  }

  private dropped(): void {
    if (this.status === 'closed') return;
    this.status = 'reconnecting';
    if (!this.lobby) {
      this.close(
        msg('room.client.unreachable', 'The room at {server} cannot be reached.', {
          server: this.ticket.server,
        }),
      );
    } else if (this.retries.areUsedUp) {
      this.close(msg('room.client.lost', 'The connection to the room was lost.'));
    } else {
      this.retries.next().then(
        (admission) => this.connect(admission),
        (error) =>
          error instanceof UnreachableError ? this.dropped() : this.close(errorText(error)),
      );
      this.notify();
    }
  }

  private receive(sent: ServerMessage): void {
    if (sent.type === 'update') this.update(sent);
    else if (sent.type === 'files') this.fileFacts = sent;
    else if (sent.type === 'welcome') {
      this.id = sent.you;
      this.outbox.confirmUpTo(sent.acted);
    } else if (sent.type === 'closed') this.close(receivedText(sent.reason, sent.reasonMessage));
    else if (sent.type === 'refused') {
      this.refuse(receivedText(sent.reason, sent.reasonMessage), this.outbox.takeRefused(sent.n));
    } else if (sent.type === 'signal') {
      for (const listener of this.listeners) listener.signalled?.(sent);
    } else if (sent.type === 'asset') {
      this.assets.receive(sent.name, sent.url);
      this.notify();
    } else if (sent.type === 'pupils') {
      this.classList.receive(sent.pupils);
      this.notify();
    } else if (sent.type === 'replay') {
      this.replay = sent.text;
      this.notify();
    }
  }

  private resend(): void {
    const stale = this.outbox.takeStale();
    for (const entry of this.outbox.pending) this.socket?.tell(actMessage(entry, this.elapsed));
    for (const action of stale) this.refuse(TOO_LATE, action);
  }

  private update({ lobby, view, events = [], ms, acted, moment }: Update): void {
    if (lobby) this.lobby = applyChange(this.lobby, lobby) as Lobby;
    if (view) this.view = applyChange(this.view, view);
    if (ms !== undefined) this.time = { ms, at: performance.now() };
    this.moment = moment ?? this.moment;
    if (moment !== undefined) this.assets.forgetRefusals();
    if (acted !== undefined) this.outbox.confirmUpTo(acted);
    if (this.lobby.phase !== 'over') this.replay = undefined;
    if (this.status === 'reconnecting') {
      this.status = 'connected';
      this.retries.reset();
      this.resend();
      this.assets.askAgain();
      this.classList.askAgain();
    }
    if (lobby) {
      const needsNames = this.isHost || this.me.picking;
      this.classList.follow(needsNames ? this.lobby.class?.revision : undefined);
    }
    this.notify(events.map((type) => ({ type, text: '' })));
  }

  private close(reason: Text): void {
    if (this.status === 'closed') return;
    this.disconnect();
    this.closedBecause = reason;
    for (const listener of this.listeners) listener.closed?.(reason);
    this.notify();
  }

  private refuse(reason: Text, action?: unknown): void {
    for (const listener of this.listeners) listener.refused?.(reason, action);
  }

  private notify(events: readonly GameEvent[] = []): void {
    for (const listener of this.listeners) listener.changed?.(events);
  }
}
