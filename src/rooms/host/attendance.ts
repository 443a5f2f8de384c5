// Members connect, lose their connection, come back and leave. A place waits for a while.

import type { Text } from '../../engine/messages.ts';
import { GRACE_MS } from '../protocol.ts';
import type { Broadcaster } from './broadcaster.ts';
import type { Connection } from './environment.ts';
import type { MemberState } from './members.ts';
import type { RoomParts } from './parts.ts';
import { CLOSED } from './reasons.ts';
import { Regrouping } from './regrouping.ts';
import { vacateSeat } from './seating.ts';

export class Attendance {
  private readonly absences = new Map<MemberState, ReturnType<typeof setTimeout>>();
  private regrouping: Regrouping | undefined;

  constructor(
    private readonly room: RoomParts,
    private readonly broadcaster: Broadcaster,
  ) {}

  isConnected(person: MemberState, connection: Connection): boolean {
    return this.broadcaster.connectionOf(person) === connection;
  }

  connect(person: MemberState, connection: Connection): void {
    const { room, broadcaster } = this;
    if (room.isClosed) connection.close();
    else if (!room.members.all.includes(person)) broadcaster.close(connection, CLOSED.notMember);
    else if (!this.isConnected(person, connection)) {
      const wasAway = person.away;
      this.replaceConnection(person, connection, CLOSED.elsewhere);
      broadcaster.send(connection, { type: 'welcome', you: person.id, acted: person.acted });
      if (wasAway) room.match?.seats.tellPresence(person);
      this.regrouping?.arrived(person);
    }
  }

  /** Their seat is kept for the grace period. */
  connectionLost(person: MemberState, connection: Connection): void {
    if (!this.isConnected(person, connection)) return;
    this.replaceConnection(person, undefined);
    this.awaitReturn(person);
    this.room.guarded(() => this.room.match?.seats.tellPresence(person));
  }

  /** Their token brings them back, unless the host removed them. An empty room closes. */
  remove(gone: MemberState, reason?: Text): void {
    const { room } = this;
    if (reason === CLOSED.left && this.keepsPlaceOf(gone)) {
      this.replaceConnection(gone, undefined, reason);
    } else this.takeOut(gone, reason);
    if (room.members.admitted.length === 0) room.close(CLOSED.empty);
    else room.membersChanged();
  }

  /** As `remove`, when someone else is about to take the place. */
  takeOut(gone: MemberState, reason?: Text): void {
    const { room } = this;
    const isGuest = gone.id !== room.members.settings.creator;
    const isBarred = gone.kind !== 'person' || gone.isWaiting || reason === CLOSED.removed;
    this.replaceConnection(gone, undefined, reason);
    if (room.isPlaying) vacateSeat(room, gone);
    room.members.remove(gone, { mayReturn: !(isGuest && isBarred) });
  }

  dismissAll(reason: Text): void {
    const { members } = this.room;
    for (const person of members.people) {
      this.replaceConnection(person, undefined, reason);
      members.remove(person);
    }
  }

  /** They lose their place unless they connect within `ms`. */
  waitFor(person: MemberState, ms: number): void {
    this.stopWaitingFor(person);
    const giveUp = (): void => {
      if (!this.keepsPlaceOf(person)) this.room.guarded(() => this.remove(person));
    };
    this.absences.set(person, setTimeout(giveUp, ms));
  }

  /** The grace period starts afresh for all who are away. */
  awaitAbsent(): void {
    for (const person of this.room.members.people) if (person.away) this.awaitReturn(person);
  }

  /** After a restart nobody is connected, and a match that is on waits for its players. */
  carryOn(): void {
    const { room } = this;
    const { members, match } = room;
    for (const person of members.people) members.update(person, { away: true });
    this.awaitAbsent();
    if (!match || match.isOver) return;
    if (room.isKept) match.start();
    else this.regrouping = new Regrouping(match, members.people, (work) => room.guarded(work));
  }

  stop(): void {
    for (const timer of this.absences.values()) clearTimeout(timer);
    this.regrouping?.cancel();
  }

  /** Closes the one that they had, with `reason`. */
  private replaceConnection(person: MemberState, next?: Connection, reason?: Text): void {
    this.stopWaitingFor(person);
    this.room.members.update(person, { away: !next });
    const older = this.broadcaster.setConnection(person, next);
    if (older) this.broadcaster.close(older, reason);
  }

  /** A teacher holds up no seat, and their room must outlast an outage of the whole class. */
  private awaitReturn(person: MemberState): void {
    const { members, guestsMayHost } = this.room;
    const isTeacher = person === members.creator && person.seat === null && !guestsMayHost;
    if (!isTeacher) this.waitFor(person, GRACE_MS);
  }

  private stopWaitingFor(person: MemberState): void {
    clearTimeout(this.absences.get(person));
    this.absences.delete(person);
  }

  /** Also after the game, so that a player can come back for their marks. */
  private keepsPlaceOf(person: MemberState): boolean {
    const { isKept, members } = this.room;
    return isKept && (person === members.creator || person.seat !== null);
  }
}
