// Who is in a room, where they sit and who hosts. It is all kept in the room's journal.

import { InputError } from '../../engine/errors.ts';
import type { RoomRules, Seat } from '../../engine/game.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { fitName, MOST_NAME_LENGTH, nameKey } from '../../engine/room.ts';
import { newSecret } from '../../runtime/seed.ts';
import type { Journal } from '../journal/journal.ts';
import type { MemberChanges, MemberState, RoomSettings } from '../journal/state.ts';
import type { JoinRequest, RoomPupil } from '../protocol.ts';
import type { RoomConfig } from './config.ts';
import { ROOM_LIMITS } from './limits.ts';
import { REFUSED } from './reasons.ts';

export type { MemberState };

/** What the server knows of someone who asks to join. */
export type Arrival = JoinRequest & { network?: string };

export const UNNAMED = 'Player';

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

  /** The people, less those who wait to be let in. */
  get admitted(): MemberState[] {
    return this.people.filter(({ isWaiting }) => !isWaiting);
  }

  get waiting(): MemberState[] {
    return this.all.filter(({ isWaiting }) => isWaiting);
  }

  /** With those who have left and may come back. */
  get everyone(): MemberState[] {
    return [...this.all, ...this.journal.state.departed];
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

  /** Someone who has left and may come back. */
  departedWith(token: string): MemberState | undefined {
    return this.journal.state.departed.find((person) => person.token === token);
  }

  /** They play in a room with a class, and are neither one of its pupils nor a known guest. */
  lacksPupil({ id, wantsSeat, pupil, isGuest }: MemberState): boolean {
    const { class: schoolClass, creator } = this.settings;
    return schoolClass !== null && wantsSeat && !pupil && !isGuest && id !== creator;
  }

  /** They get no seat until they have picked, so that no report has a row with no name. */
  isPicking(person: MemberState): boolean {
    return person.picks === true && !person.isWaiting && this.lacksPupil(person);
  }

  holderOf(id: string): MemberState | undefined {
    return this.all.find(({ pupil }) => pupil === id);
  }

  /** Someone who leaves keeps their name for as long as a match holds their answers. */
  isTaken(id: string): boolean {
    const { players = [] } = this.journal.state.match ?? {};
    return this.holderOf(id) !== undefined || players.some(({ pupil }) => pupil === id);
  }

  freePupilCalled(typed: string): RoomPupil | undefined {
    const key = nameKey(fitName(typed));
    const named = this.settings.class?.pupils.filter(({ name }) => nameKey(fitName(name)) === key);
    return named?.length === 1 && !this.isTaken(named[0].id) ? named[0] : undefined;
  }

  addPerson({ name = '', watch, network, picks }: Arrival): MemberState {
    const { creator, needsApproval: isWaiting } = this.settings;
    const unnamed = watch && creator === null ? 'Host' : UNNAMED;
    const person = this.add('person', fitName(name) || unnamed, {
      wantsSeat: !watch,
      isWaiting,
      network,
      picks,
    });
    if (creator === null) this.set({ creator: person.id });
    return person;
  }

  bringBack(departed: MemberState): MemberState {
    const member = { ...departed, name: this.freeName(departed.name, departed), seat: null };
    this.journal.record({ type: 'forgotten', id: member.id });
    this.journal.record({ type: 'joined', member });
    return member;
  }

  /** Throws `InputError`. */
  rename(member: MemberState, typed: string): void {
    const name = fitName(typed);
    if (name === '') throw new InputError(REFUSED.blankName);
    this.update(member, { name: this.freeName(name, member) });
  }

  addBot(kind: 'bot' | 'stand-in', seat: Seat): MemberState {
    const bot = this.add(kind, 'Bot');
    this.update(bot, { seat });
    return bot;
  }

  remove({ id }: MemberState, { mayReturn = false } = {}): void {
    this.journal.record({ type: 'left', id, mayReturn });
    const { departed } = this.journal.state;
    if (departed.length <= ROOM_LIMITS.departed) return;
    const guests = departed.filter((person) => person.id !== this.settings.creator);
    const oldest = guests.find(({ acted }) => acted === 0) ?? guests[0];
    this.journal.record({ type: 'forgotten', id: oldest.id });
  }

  removeStandIns(): void {
    for (const member of this.all) if (member.kind === 'stand-in') this.remove(member);
  }

  /** The creator whenever they are in the room. Otherwise a guest, if `guestsMayHost`. */
  chooseHost(guestsMayHost: boolean): void {
    const { admitted } = this;
    const guest = this.host ?? admitted.find(({ away }) => !away) ?? admitted[0];
    const host = (this.creator ?? (guestsMayHost ? guest : undefined))?.id ?? null;
    if (host !== this.settings.host) this.set({ host });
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
    for (const person of this.admitted) {
      if (person.wantsSeat && person.seat === null && !this.isPicking(person)) {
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

  /** With a number after it, if someone other than `owner` has it, in the room or its class. */
  private freeName(wanted: string, owner?: MemberState): string {
    const others = this.all.filter((member) => member !== owner);
    const pupils = this.settings.class?.pupils ?? [];
    const reserved = owner?.pupil ? [] : pupils.map(({ name }) => fitName(name));
    const taken = new Set([...others.map(({ name }) => name), ...reserved].map(nameKey));
    let name = wanted;
    for (let count = 2; taken.has(nameKey(name)); count++) {
      name = `${fitName(wanted, MOST_NAME_LENGTH - `${count} `.length)} ${count}`;
    }
    return name;
  }

  private add(kind: MemberState['kind'], wanted: string, more: MemberChanges = {}): MemberState {
    const name = this.freeName(wanted);
    this.set({ lastMember: this.settings.lastMember + 1 });
    const identity = { id: this.settings.lastMember, name, kind, token: newSecret() };
    const member = {
      ...identity,
      seat: null,
      wantsSeat: true,
      acted: 0,
      away: kind === 'person',
      ...more,
    };
    this.journal.record({ type: 'joined', member });
    return member;
  }
}
