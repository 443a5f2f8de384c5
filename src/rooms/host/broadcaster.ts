// Holds a room's connections, and sends each what has changed since its last update.
// It is the one place where anything about a match leaves the server, and nothing leaves before
// the journal has it.

import type { GameEvent } from '../../engine/game.ts';
import type { Text } from '../../engine/messages.ts';
import { type Change, ChangeTracker, isSameChange } from '../diff.ts';
import type { ServerMessage, Update } from '../protocol.ts';
import type { Connection, RoomEnvironment } from './environment.ts';
import type { MemberState } from './members.ts';
import { momentOf } from './moment.ts';
import type { RoomParts } from './parts.ts';
import {
  type Audience,
  audienceOf,
  fileFactsFor,
  lobbyOf,
  replayFor,
  viewFor,
  waitingLobbyOf,
} from './visibility.ts';

/** A room rests this many times as long as its last update took, which caps its share of the CPU. */
const REST_FACTOR = 4;
const MOST_REST_MS = 100;
const MOST_EVENTS = 32;

/** A connection, and what it has been told. */
interface Recipient {
  connection: Connection;
  acted: number;
  moment?: string;
  knowsLobby?: boolean;
  knowsToWait?: boolean;
  tracker?: ChangeTracker;
  replay?: ServerMessage;
  files?: unknown;
}

type Delivery = [to: Connection, sent: ServerMessage];

/** One audience's view, and how it differs from the last. */
interface ViewChange {
  tracker: ChangeTracker;
  view: unknown;
  change: Change | undefined;
}

/**
 * Gives the earlier object if it holds the same news, so that it is encoded only once. Both are of
 * one round, so their events and time are the same.
 */
function reused(update: Update, earlier: Update | undefined): Update {
  if (!earlier) return update;
  const { lobby, acted, moment, view } = earlier;
  const isAlike = lobby === update.lobby && acted === update.acted && moment === update.moment;
  return isAlike && isSameChange(view, update.view) ? earlier : update;
}

export class Broadcaster {
  private readonly recipients = new Map<MemberState, Recipient>();
  private readonly lobbyTracker = new ChangeTracker();
  private readonly viewTrackers = new Map<Audience, ChangeTracker>();
  private match: RoomParts['match'];
  private moment = '';
  private ms: number | undefined;
  private events: string[] = [];
  private isLobbyStale = true;
  private isDue = false;
  private restUntil = 0;
  private isStopped = false;
  /** These are closed after the next update, so that the journal never holds half of a change. */
  private readonly closing: [Connection, reason?: Text][] = [];

  constructor(
    private readonly room: RoomParts,
    private readonly environment: RoomEnvironment,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  connectionOf(person: MemberState): Connection | undefined {
    return this.recipients.get(person)?.connection;
  }

  /** Gives the connection that they had before. */
  setConnection(person: MemberState, connection: Connection | undefined): Connection | undefined {
    const older = this.connectionOf(person);
    if (connection) this.recipients.set(person, { connection, acted: person.acted });
    else this.recipients.delete(person);
    this.lobbyChanged();
    return older;
  }

  sendToAll(sent: ServerMessage, except?: MemberState): void {
    const told = [...this.recipients].filter(([person]) => person !== except && !person.isWaiting);
    this.deliver(told.map(([, { connection }]) => [connection, sent]));
  }

  send(connection: Connection, sent: ServerMessage): void {
    this.deliver([[connection, sent]]);
  }

  close(connection: Connection, reason?: Text): void {
    this.closing.push([connection, reason]);
    this.changed();
  }

  /** Drops every connection with no reason, so that clients come back, and sends nothing more. */
  stop(): void {
    this.isStopped = true;
    const recipients = [...this.recipients.values()];
    this.recipients.clear();
    for (const { connection } of recipients) connection.close();
  }

  lobbyChanged(): void {
    this.isLobbyStale = true;
    this.changed();
  }

  /** Changes that come close together go out as one update. */
  changed(events: readonly GameEvent[] = []): void {
    for (const { type } of events) if (this.events.length < MOST_EVENTS) this.events.push(type);
    if (this.isDue) return;
    this.isDue = true;
    const rest = this.restUntil - performance.now();
    if (rest > 1) setTimeout(this.publish, rest);
    else this.environment.defer(this.publish);
  }

  readonly publish = (): void => {
    const began = performance.now();
    this.isDue = false;
    try {
      this.deliver(this.recipients.size > 0 ? this.updates() : []);
    } catch (error) {
      this.onFailure(error);
    }
    for (const [connection, reason] of this.closing.splice(0)) {
      this.room.journal.afterFlush(() => connection.close(this.isStopped ? undefined : reason));
    }
    this.events = [];
    const now = performance.now();
    this.restUntil = now + Math.min(MOST_REST_MS, REST_FACTOR * (now - began));
  };

  private deliver(deliveries: Delivery[]): void {
    this.room.journal.flush();
    if (!this.room.journal.isSettled) this.deliverLater(deliveries);
    else if (!this.isStopped) for (const [connection, sent] of deliveries) connection.send(sent);
  }

  private deliverLater(deliveries: Delivery[]): void {
    // A view shares parts with the match, which moves on during the write.
    const copies = structuredClone(deliveries.map(([, sent]) => sent));
    this.room.journal.afterFlush(() => {
      if (this.isStopped) return;
      try {
        for (const [index, [connection]] of deliveries.entries()) connection.send(copies[index]);
      } catch (error) {
        this.onFailure(error);
      }
    });
  }

  private updates(): Delivery[] {
    if (this.match !== this.room.match) this.viewTrackers.clear();
    this.match = this.room.match;
    this.moment = momentOf(this.room);
    this.ms = this.match?.elapsed;
    const lobby = this.isLobbyStale ? lobbyOf(this.room, this.environment) : undefined;
    const lobbyChange = lobby && this.lobbyTracker.changeTo(lobby);
    this.isLobbyStale = false;

    const deliveries: Delivery[] = [];
    const views = new Map<Audience, ViewChange>();
    let last: Update | undefined;
    for (const [person, recipient] of this.recipients) {
      if (person.isWaiting) {
        this.addWaitingNotice(deliveries, recipient, person);
        continue;
      }
      const audience = audienceOf(this.room, person);
      const view = views.get(audience) ?? this.viewChangeFor(audience, person);
      views.set(audience, view);
      const lobbyNews: Change | undefined = recipient.knowsLobby ? lobbyChange : [lobby];
      const update = this.updateFor(recipient, person, view, lobbyNews);
      this.addFileFacts(deliveries, recipient, person);
      if (update) {
        last = reused(update, last);
        deliveries.push([recipient.connection, last]);
      }
      this.addReplay(deliveries, recipient, person);
    }
    return deliveries;
  }

  private addReplay(deliveries: Delivery[], recipient: Recipient, person: MemberState): void {
    const replay = replayFor(this.room, person);
    if (replay && replay !== recipient.replay) deliveries.push([recipient.connection, replay]);
    recipient.replay = replay;
  }

  private addFileFacts(deliveries: Delivery[], recipient: Recipient, person: MemberState): void {
    const { files } = this.room.config;
    if (recipient.files === files) return;
    recipient.files = files;
    const facts = fileFactsFor(this.room, person);
    if (facts) deliveries.push([recipient.connection, facts]);
  }

  private addWaitingNotice(
    deliveries: Delivery[],
    recipient: Recipient,
    person: MemberState,
  ): void {
    if (recipient.knowsToWait) return;
    recipient.knowsToWait = true;
    const lobby = waitingLobbyOf(this.room, person);
    deliveries.push([recipient.connection, { type: 'update', lobby: [lobby], view: [null] }]);
  }

  private updateFor(
    recipient: Recipient,
    { acted }: MemberState,
    now: ViewChange,
    lobby?: Change,
  ): Update | undefined {
    const view: Change | undefined = recipient.tracker === now.tracker ? now.change : [now.view];
    const isUpToDate = acted === recipient.acted && this.moment === recipient.moment;
    if (!lobby && !view && this.events.length === 0 && isUpToDate) return undefined;

    const update: Update = { type: 'update' };
    if (lobby) update.lobby = lobby;
    if (view) update.view = view;
    if (this.events.length > 0) update.events = this.events;
    if (this.ms !== undefined) update.ms = this.ms;
    if (acted !== recipient.acted) update.acted = acted;
    if (this.moment !== recipient.moment) update.moment = this.moment;
    recipient.moment = this.moment;
    recipient.knowsLobby = true;
    recipient.tracker = now.tracker;
    recipient.acted = acted;
    return update;
  }

  private viewChangeFor(audience: Audience, person: MemberState): ViewChange {
    const tracker = this.viewTrackers.get(audience) ?? new ChangeTracker();
    this.viewTrackers.set(audience, tracker);
    const view = viewFor(this.room, person);
    return { tracker, view, change: tracker.changeTo(view) };
  }
}
