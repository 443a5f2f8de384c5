// Who is in a room, where they sit and who hosts. It is all kept in the room's journal.

import { InputError } from '../../engine/errors.ts';
import type { RoomRules, Seat } from '../../engine/game.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { MOST_NAME_LENGTH } from '../../engine/room.ts';
import { plainLine } from '../../engine/text.ts';
import { newSecret } from '../../runtime/seed.ts';
import type { Journal } from '../journal/journal.ts';
import type { MemberChanges, MemberState, RoomSettings } from '../journal/state.ts';
import type { JoinRequest } from '../protocol.ts';
import type { RoomConfig } from './config.ts';

export type { MemberState };

function cut(text: string, length: number): string {
  const whole = text.slice(0, length).replace(/\p{Surrogate}/gu, '');
  return whole.trim();
}

/** Names that look alike have the same key. */
function keyOf(name: string): string {
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.trim().toLowerCase();
}

export class MemberList {
  constructor(private readonly journal: Journal) {}

  get all(): readonly MemberState[] {
    return this.journal.state.members;
  }

  get settings(): RoomSettings {
    return this.journal.state.settings;
  }

  get host(): MemberState | undefined {
    return this.withId(this.settings.host);
  }

  /** Nothing once they have left. */
  get creator(): MemberState | undefined {
    return this.withId(this.settings.creator);
  }

  get people(): MemberState[] {
    return this.all.filter(({ kind }) => kind === 'person');
  }

  /** In the order of their seats. */
  private get seated(): MemberState[] {
    const seated = this.all.filter(({ seat }) => seat !== null);
    return seated.sort((one, other) => Number(one.seat) - Number(other.seat));
  }

  set(changes: Partial<RoomSettings>): void {
    this.journal.record({ type: 'settings', changes });
  }

  withId(wanted: number | null): MemberState | undefined {
    return this.all.find(({ id }) => id === wanted);
  }

  withToken(token: string): MemberState | undefined {
    return this.people.find((person) => person.token === token);
  }

  addPerson({ name: typed = '', watch }: JoinRequest): MemberState {
    const name = cut(plainLine(typed).replace(/\s+/g, ' ').trim(), MOST_NAME_LENGTH);
    const isFirst = this.settings.creator === null;
    const unnamed = watch && isFirst ? 'Host' : 'Player';
    const person = this.add('person', keyOf(name) ? name : unnamed, !watch);
    if (isFirst) this.set({ creator: person.id });
    if (!this.host) this.set({ host: person.id });
    return person;
  }

  addBot(kind: 'bot' | 'stand-in', seat: Seat): MemberState {
    const bot = this.add(kind, 'Bot', true);
    this.update(bot, { seat });
    return bot;
  }

  remove(gone: MemberState): void {
    this.journal.record({ type: 'left', id: gone.id });
    if (gone.id !== this.settings.host) return;
    const next = this.people.find(({ away }) => !away) ?? this.people[0];
    this.set({ host: next?.id ?? null });
  }

  /** A new seat must be open. A stand-in that had it is removed. */
  update(member: MemberState, changes: MemberChanges): void {
    const { seat = null } = changes;
    const standIn = seat !== null && this.all.find((other) => other.seat === seat);
    if (standIn && standIn !== member) this.remove(standIn);
    this.journal.record({ type: 'member', id: member.id, changes });
  }

  /** Of the first `count` seats, the empty ones and then those of stand-ins. */
  openSeats(count: number): Seat[] {
    const { seated } = this;
    const taken = new Set(seated.map(({ seat }) => seat));
    const empty = Array.from({ length: count }, (_, seat) => seat).filter((s) => !taken.has(s));
    const lent = seated.filter(({ kind }) => kind === 'stand-in').map(({ seat }) => Number(seat));
    return [...empty, ...lent];
  }

  /** Takes away the seats and bots that `rules` lack, and seats the people who wait for a seat. */
  reseat({ mostSeats, bots }: RoomRules): void {
    for (const member of this.seated) {
      const hasSeat = Number(member.seat) < mostSeats;
      if (member.kind !== 'person' && !(bots && hasSeat)) this.remove(member);
      else if (!hasSeat) this.update(member, { seat: null });
    }
    const open = this.openSeats(mostSeats);
    for (const person of this.people) {
      if (person.wantsSeat && person.seat === null) {
        this.update(person, { seat: open.shift() ?? null });
      }
    }
  }

  /** Why a match cannot begin. */
  obstacle({ rules, roles, englishRoles }: RoomConfig): Text | null {
    if (rules.bots?.standIn) return null;
    const { seated } = this;
    const missing = rules.leastSeats - seated.length;
    if (missing > 0) {
      return msg(
        'room.obstacle.players',
        'Waiting for {missing, plural, one {# more player} other {# more players}}.',
        { missing },
      );
    }
    const gap = seated.findIndex(({ seat }, to) => englishRoles[to] !== englishRoles[Number(seat)]);
    return gap < 0
      ? null
      : msg('room.obstacle.role', 'Someone must take the seat "{role}".', { role: roles[gap] });
  }

  /** Seats everyone from 0 with no gap. Throws `InputError` if a match cannot begin. */
  lineUp(config: RoomConfig): MemberState[] {
    const { rules } = config;
    const obstacle = this.obstacle(config);
    if (obstacle) throw new InputError(obstacle);
    for (let seat = 0; rules.bots?.standIn && seat < rules.mostSeats; seat++) {
      if (!this.all.some((member) => member.seat === seat)) this.addBot('stand-in', seat);
    }
    const { seated } = this;
    for (const [seat, member] of seated.entries()) this.update(member, { seat });
    return seated;
  }

  private add(kind: MemberState['kind'], wanted: string, wantsSeat: boolean): MemberState {
    const taken = new Set(this.all.map((member) => keyOf(member.name)));
    let name = wanted;
    for (let count = 2; taken.has(keyOf(name)); count++) {
      name = `${cut(wanted, MOST_NAME_LENGTH - `${count} `.length)} ${count}`;
    }
    this.set({ lastMember: this.settings.lastMember + 1 });
    const identity = { id: this.settings.lastMember, name, kind, token: newSecret() };
    const member = { ...identity, seat: null, wantsSeat, acted: 0, away: kind === 'person' };
    this.journal.record({ type: 'joined', member });
    return member;
  }
}
