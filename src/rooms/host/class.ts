// A room's class: the host sends its names, each pupil picks theirs, and the host mends mistakes.
// A member has a pupil's id, and so has their seat in a match, which keeps it when they leave.

import { InputError } from '../../engine/errors.ts';
import { hasRepeats } from '../../engine/parse.ts';
import { fitName, nameKey } from '../../engine/room.ts';
import { MOST_PUPILS } from '../../storage/classes.ts';
import type { HostClassMessage, RoomPupil } from '../protocol.ts';
import { type MemberState, UNNAMED } from './members.ts';
import { CLOSED, REFUSED } from './reasons.ts';
import type { Room } from './room.ts';
import { seatArrival } from './seating.ts';

type ClassMessage = Extract<HostClassMessage, { type: 'class' }>;

/** A list comes in several frames, and counts only once it is whole. */
const partLists = new WeakMap<Room, RoomPupil[]>();

function pupilWith({ members }: Room, id: string): RoomPupil {
  const pupil = members.settings.class?.pupils.find((one) => one.id === id);
  if (!pupil) throw new InputError(REFUSED.noPupil);
  return pupil;
}

/** Whoever next picks a name that is moving takes over its seat and its answers. */
function setMoving({ members }: Room, id: string, isMoving: boolean): void {
  const others = members.settings.moving.filter((other) => other !== id);
  if (isMoving || others.length < members.settings.moving.length) {
    members.set({ moving: isMoving ? [...others, id] : others });
  }
}

/** Takes the name from whoever has it, present or not, and leaves their seat as it is. */
function takeFromMembers({ members }: Room, id: string): MemberState | undefined {
  const present = members.holderOf(id);
  for (const holder of members.everyone.filter(({ pupil }) => pupil === id)) {
    members.update(holder, { pupil: null, isGuest: false });
    members.rename(holder, UNNAMED);
  }
  return present;
}

/** Whoever had the name picks again, and keeps their answers. */
function undo(room: Room, id: string): void {
  const holder = takeFromMembers(room, id);
  room.match?.seats.forgetPupil(id);
  if (holder) room.match?.seats.rename(holder);
  setMoving(room, id, false);
}

function become(room: Room, person: MemberState, name: string, pupil: string | null): void {
  const wasHeldBack = room.members.isPicking(person) && person.seat === null;
  if (person.pupil) setMoving(room, person.pupil, false);
  room.members.update(person, { pupil, isGuest: pupil === null });
  room.members.rename(person, name);
  room.match?.seats.rename(person);
  if (wasHeldBack) seatArrival(room, person);
}

/** The pupil's other device leaves the room, and its seat waits for this one. */
function takeOver(room: Room, person: MemberState, id: string): void {
  const holder = takeFromMembers(room, id);
  if (holder) room.attendance.remove(holder, CLOSED.elsewhere);
  room.match?.seats.passSeat(id, person);
  setMoving(room, id, false);
}

/** Someone who typed a name that is on the list, and free, is that pupil. */
export function recognise(room: Room, person: MemberState, typed = person.name): void {
  const pupil = room.members.lacksPupil(person) && room.members.freePupilCalled(typed);
  if (!pupil) return;
  takeFromMembers(room, pupil.id);
  become(room, person, pupil.name, pupil.id);
}

/** Gives the list once its last part has come. */
function gather(room: Room, sent: ClassMessage): RoomPupil[] | undefined {
  const earlier = sent.from === 0 ? [] : (partLists.get(room) ?? []);
  const pupils = [...earlier, ...sent.pupils];
  partLists.delete(room);
  const isSound =
    earlier.length === sent.from &&
    pupils.length <= MOST_PUPILS &&
    !hasRepeats(pupils.map(({ id }) => id)) &&
    sent.pupils.every(({ name }) => nameKey(name) !== '');
  if (!isSound) throw new InputError(REFUSED.badClass);
  if (!sent.more) return pupils;
  partLists.set(room, pupils);
  return undefined;
}

/** Guests are asked again too, since the new list may have them. */
function keepPicks({ members, match }: Room, kept: Set<string>): void {
  for (const id of match?.seats.pupils ?? []) if (id && !kept.has(id)) match?.seats.forgetPupil(id);
  for (const person of members.everyone) {
    const isStale = person.pupil ? !kept.has(person.pupil) : person.isGuest;
    if (isStale) members.update(person, { pupil: null, isGuest: false });
  }
  members.set({ moving: members.settings.moving.filter((id) => kept.has(id)) });
}

function setClass(room: Room, sent: ClassMessage): void {
  const { members } = room;
  const old = members.settings.class;
  // Only there is the host always the creator, who alone gets a report.
  if (!room.config.rules.hostView) throw new InputError(REFUSED.noClasses);
  const isAnother = old?.id !== sent.id;
  if (old && isAnother && room.match) throw new InputError(REFUSED.playing);
  const pupils = gather(room, sent);
  if (!pupils) return;
  keepPicks(room, new Set(isAnother ? [] : pupils.map(({ id }) => id)));
  const classRevision = members.settings.classRevision + 1;
  const next = sent.id === null ? null : { id: sent.id, name: sent.name, pupils };
  members.set({ class: next, classRevision });
  for (const person of members.people) recognise(room, person);
}

export function pickPupil(room: Room, person: MemberState, id: string): void {
  const { members } = room;
  const { name } = pupilWith(room, id);
  if (!members.isPicking(person)) throw new InputError(REFUSED.picked);
  const mayMove =
    members.settings.moving.includes(id) && room.match?.seats.of(person) === undefined;
  if (mayMove) takeOver(room, person, id);
  else if (members.isTaken(id)) throw new InputError(REFUSED.pupilTaken);
  else takeFromMembers(room, id);
  become(room, person, name, id);
  room.membersChanged();
}

export function enterAsGuest(room: Room, person: MemberState, name: string): void {
  if (!room.members.isPicking(person)) throw new InputError(REFUSED.picked);
  if (fitName(name) === '') throw new InputError(REFUSED.blankName);
  become(room, person, name, null);
  room.membersChanged();
}

/** The host says who someone is. Anyone else who had that name picks again. */
function assignPupil(room: Room, member: number, id: string): void {
  const { name } = pupilWith(room, id);
  const person = room.members.admitted.find((one) => one.id === member);
  if (!person) throw new InputError(REFUSED.memberGone);
  if (person.pupil !== id) undo(room, id);
  become(room, person, name, id);
}

export function handleClass(room: Room, sent: HostClassMessage): void {
  if (sent.type === 'class') setClass(room, sent);
  else if (sent.type === 'assign') assignPupil(room, sent.member, sent.pupil);
  else if (sent.type === 'unpick') undo(room, pupilWith(room, sent.pupil).id);
  else setMoving(room, sent.pupil, sent.allowed && room.members.isTaken(sent.pupil));
  room.membersChanged();
}
