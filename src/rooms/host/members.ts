import { randomBytes } from 'node:crypto';
import { Allowance, LIMITS } from '../../apps/server/limits.ts';
import { InputError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { english } from '../../engine/messages.ts';
import { MOST_NAME_LENGTH, type RoomRules } from '../../engine/room.ts';
import { plainLine, plural } from '../../engine/text.ts';
import type { MemberId, ServerMessage } from '../protocol.ts';

/** One open connection. */
export interface Line {
  send(message: ServerMessage): void;
  /** With a reason the client stays away; without one it comes back. */
  close(reason?: string): void;
}

/** A stand-in is a bot that nobody asked for, and gives its seat up to any person. */
type Kind = 'person' | 'bot' | 'stand-in';

export class Occupant {
  readonly token = randomBytes(16).toString('base64url');
  readonly signals = new Allowance(LIMITS.signals);
  readonly commands = new Allowance(LIMITS.commands);
  seat: Seat | null = null;
  wantsSeat = true;
  /** The number of their last action. */
  acted = 0;
  line: Line | undefined;
  absence: NodeJS.Timeout | undefined;

  constructor(
    readonly id: MemberId,
    readonly name: string,
    readonly kind: Kind,
  ) {}

  get isAway(): boolean {
    return this.kind === 'person' && !this.line;
  }
}

function cut(text: string, length: number): string {
  return text
    .slice(0, length)
    .replace(/\p{Surrogate}/gu, '')
    .trim();
}

/** Names that look alike have the same key. */
function lookOf(name: string): string {
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.trim().toLowerCase();
}

/** Who is in a room, and where they sit. */
export class Roster {
  occupants: Occupant[] = [];
  private lastId = 0;

  get people(): Occupant[] {
    return this.occupants.filter(({ kind }) => kind === 'person');
  }

  /** In the order of their seats. */
  get seated(): Occupant[] {
    const seated = this.occupants.filter(({ seat }) => seat !== null);
    return seated.sort((one, other) => Number(one.seat) - Number(other.seat));
  }

  /** `fallback` names someone who typed nothing that can be seen. */
  add(kind: Kind, typedName = '', fallback = 'Bot'): Occupant {
    const name = cut(plainLine(typedName).replace(/\s+/g, ' ').trim(), MOST_NAME_LENGTH);
    const occupant = new Occupant(++this.lastId, this.unique(lookOf(name) ? name : fallback), kind);
    this.occupants.push(occupant);
    return occupant;
  }

  remove(gone: Occupant): void {
    this.occupants = this.occupants.filter((occupant) => occupant !== gone);
  }

  /** Of the first `count` seats, the empty ones and then those of stand-ins. */
  openSeats(count: number): Seat[] {
    const { seated } = this;
    const taken = new Set(seated.map(({ seat }) => seat));
    const empty = Array.from({ length: count }, (_, seat) => seat).filter((s) => !taken.has(s));
    const lent = seated.filter(({ kind }) => kind === 'stand-in').map(({ seat }) => Number(seat));
    return [...empty, ...lent];
  }

  /** The seat must be open. */
  place(occupant: Occupant, seat: Seat | null): void {
    const standIn = this.occupants.find((other) => seat !== null && other.seat === seat);
    if (standIn) this.remove(standIn);
    occupant.seat = seat;
  }

  /** Empties the seats that `rules` lack, and fills open ones with people who wait for one. */
  reseat(rules: RoomRules): void {
    for (const occupant of this.seated) {
      if (Number(occupant.seat) < rules.mostSeats) continue;
      occupant.seat = null;
      if (occupant.kind !== 'person') this.remove(occupant);
    }
    const open = this.openSeats(rules.mostSeats);
    for (const person of this.people) {
      if (person.wantsSeat && person.seat === null) this.place(person, open.shift() ?? null);
    }
  }

  /** Why a match cannot begin. */
  obstacle(rules: RoomRules): string | null {
    if (rules.bots?.standIn) return null;
    const { seated } = this;
    const missing = rules.leastSeats - seated.length;
    if (missing > 0) return `Waiting for ${plural(missing, 'more player')}.`;
    const roleOf = (seat: Seat): string => english(rules.role?.(seat) ?? '');
    const gap = seated.findIndex(({ seat }, to) => roleOf(to) !== roleOf(Number(seat)));
    return gap < 0 ? null : `Someone must take the seat "${roleOf(gap)}".`;
  }

  /** Seats everyone from 0 with no gap. Throws `InputError` if a match cannot begin. */
  lineUp(rules: RoomRules): Occupant[] {
    const obstacle = this.obstacle(rules);
    if (obstacle) throw new InputError(obstacle);
    for (let seat = 0; rules.bots?.standIn && seat < rules.mostSeats; seat++) {
      const isEmpty = !this.occupants.some((other) => other.seat === seat);
      if (isEmpty) this.add('stand-in').seat = seat;
    }
    const { seated } = this;
    for (const [seat, occupant] of seated.entries()) occupant.seat = seat;
    return seated;
  }

  private unique(name: string): string {
    const taken = new Set(this.occupants.map((occupant) => lookOf(occupant.name)));
    let candidate = name;
    for (let count = 2; taken.has(lookOf(candidate)); count++) {
      candidate = `${cut(name, MOST_NAME_LENGTH - `${count} `.length)} ${count}`;
    }
    return candidate;
  }
}
