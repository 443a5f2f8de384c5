// Who may enter a room: a newcomer, or a member who comes back with their token.

import { InputError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { msg } from '../../engine/messages.ts';
import { CLASS_MARK, NO_NAME } from '../protocol.ts';
import { recognise } from './class.ts';
import { whoMakesWay } from './crowd.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { Arrival, MemberState } from './members.ts';
import { CLOSED, REFUSED } from './reasons.ts';
import type { Room } from './room.ts';
import { seatArrival } from './seating.ts';

export class EntryRefused extends InputError {}

export function isLinkKey({ members }: Room, key: string | undefined): boolean {
  return key?.replace(CLASS_MARK, '') === members.settings.linkKey;
}

export function requireSpace({ members }: Room): void {
  const most = ROOM_LIMITS.members;
  if (members.all.length < most) return;
  throw new EntryRefused(msg('room.refused.full', 'This room is full: it holds {most}.', { most }));
}

function makeSpace(room: Room, network: string | undefined): void {
  const isFull = room.members.all.length >= ROOM_LIMITS.members;
  const idle = isFull && whoMakesWay(room.members, network, 'place');
  if (idle) room.attendance.takeOut(idle, CLOSED.displaced);
  else requireSpace(room);
}

function welcome(room: Room, person: MemberState, formerSeat?: Seat | null): MemberState {
  room.noteActivity();
  room.attendance.waitFor(person, ROOM_LIMITS.arrivalMs);
  seatArrival(room, person, formerSeat);
  room.membersChanged();
  return person;
}

/** Someone new. */
export function admit(room: Room, arrival: Arrival): MemberState {
  const { members } = room;
  if (members.settings.locked) throw new EntryRefused(REFUSED.locked);
  // The host cannot decide on someone who has no name.
  const canPick = members.settings.class && !members.settings.needsApproval;
  if (arrival.needsClass && !canPick) throw new EntryRefused(NO_NAME);
  // Refusing the creator would leave an empty room open. Memory was checked before it opened.
  const { memory } = room.environment;
  const isInvited = isLinkKey(room, arrival.linkKey) && !memory.isExhausted;
  if (members.settings.creator !== null && !isInvited) memory.requireSpare();
  makeSpace(room, arrival.network);
  const person = members.addPerson(arrival);
  // A client that can pick may have sent the name of whoever used the device before.
  if (!arrival.picks) recognise(room, person, arrival.name);
  return welcome(room, person);
}

/** The member with this token, who may have left meanwhile. Neither a lock nor approval stops them. */
export function readmit(room: Room, token: string, ifAway = false): MemberState | undefined {
  const { members } = room;
  const present = members.withToken(token);
  if (present && ifAway && !present.away) throw new EntryRefused(REFUSED.inUse);
  const departed = members.departedWith(token);
  if (!departed) return present;
  if (departed.id !== members.settings.creator) makeSpace(room, departed.network);
  return welcome(room, members.bringBack(departed), departed.seat);
}
