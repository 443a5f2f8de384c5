// Holds a room's connections, and sends each what has changed since its last update.
// It is the one place where anything about a match leaves the server.

import type { GameEvent } from '../../engine/game.ts';
import { type Change, ChangeTracker } from '../diff.ts';
import type { ServerMessage, Update } from '../protocol.ts';
import type { Connection, RoomEnvironment } from './environment.ts';
import type { MemberState } from './members.ts';
import { momentOf } from './moment.ts';
import {
  type Audience,
  audienceOf,
  lobbyOf,
  type RoomState,
  replayFor,
  viewFor,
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
  tracker?: ChangeTracker;
  replay?: ServerMessage;
}

/** One audience's view, and how it differs from the last. */
interface ViewChange {
  tracker: ChangeTracker;
  view: unknown;
  change: Change | undefined;
}

export class Broadcaster {
  private readonly recipients = new Map<MemberState, Recipient>();
  private readonly lobbyTracker = new ChangeTracker();
  private readonly viewTrackers = new Map<Audience, ChangeTracker>();
  private match: RoomState['match'];
  private moment = '';
  private events: string[] = [];
  private isLobbyStale = true;
  private isDue = false;
  private restUntil = 0;

  constructor(
    private readonly room: RoomState,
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

  sendToOthers(sender: MemberState, sent: ServerMessage): void {
    for (const [person, { connection }] of this.recipients) {
      if (person !== sender) connection.send(sent);
    }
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

  private readonly publish = (): void => {
    const began = performance.now();
    this.isDue = false;
    try {
      if (this.recipients.size > 0) this.sendUpdates();
    } catch (error) {
      this.onFailure(error);
    }
    this.events = [];
    const now = performance.now();
    this.restUntil = now + Math.min(MOST_REST_MS, REST_FACTOR * (now - began));
  };

  private sendUpdates(): void {
    if (this.match !== this.room.match) this.viewTrackers.clear();
    this.match = this.room.match;
    this.moment = momentOf(this.room);
    const lobby = this.isLobbyStale ? lobbyOf(this.room, this.environment.lanUrl) : undefined;
    const lobbyChange = lobby && this.lobbyTracker.changeTo(lobby);
    this.isLobbyStale = false;

    const views = new Map<Audience, ViewChange>();
    for (const [person, recipient] of this.recipients) {
      const audience = audienceOf(this.room, person);
      const view = views.get(audience) ?? this.viewChangeFor(audience, person);
      views.set(audience, view);
      this.sendUpdate(recipient, person, view, recipient.knowsLobby ? lobbyChange : [lobby]);
      const replay = replayFor(this.room, person);
      if (replay && replay !== recipient.replay) recipient.connection.send(replay);
      recipient.replay = replay;
    }
  }

  private sendUpdate(
    recipient: Recipient,
    { acted }: MemberState,
    now: ViewChange,
    lobby?: Change,
  ): void {
    const view: Change | undefined = recipient.tracker === now.tracker ? now.change : [now.view];
    const isUpToDate = acted === recipient.acted && this.moment === recipient.moment;
    if (!lobby && !view && this.events.length === 0 && isUpToDate) return;

    const update: Update = { type: 'update' };
    if (lobby) update.lobby = lobby;
    if (view) update.view = view;
    if (this.events.length > 0) update.events = this.events;
    if (this.match) update.ms = this.match.elapsed;
    if (acted !== recipient.acted) update.acted = acted;
    if (this.moment !== recipient.moment) update.moment = this.moment;
    recipient.moment = this.moment;
    recipient.knowsLobby = true;
    recipient.tracker = now.tracker;
    recipient.acted = acted;
    recipient.connection.send(update);
  }

  private viewChangeFor(audience: Audience, person: MemberState): ViewChange {
    const tracker = this.viewTrackers.get(audience) ?? new ChangeTracker();
    this.viewTrackers.set(audience, tracker);
    const view = viewFor(this.room, person);
    return { tracker, view, change: tracker.changeTo(view) };
  }
}
