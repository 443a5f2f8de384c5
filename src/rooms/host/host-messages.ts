// What a room does for each of its host's messages.

import { InputError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { HostMessage } from '../protocol.ts';
import { handleClass } from './class.ts';
import { requireSpace } from './entry.ts';
import type { MemberState } from './members.ts';
import { CLOSED, REFUSED } from './reasons.ts';
import type { Room } from './room.ts';
import { openSeat, seatArrival } from './seating.ts';

function memberWith({ members }: Room, id: number): MemberState {
  const member = members.withId(id);
  if (!member) throw new InputError(REFUSED.memberGone);
  return member;
}

/** Those who have left meanwhile are passed over, and so is the host. */
function guestsWith({ members }: Room, ids: number[]): MemberState[] {
  return members.all.filter(({ id }) => ids.includes(id) && id !== members.settings.host);
}

function letIn(room: Room, people: MemberState[]): void {
  for (const person of people.filter(({ isWaiting }) => isWaiting)) {
    room.members.update(person, { isWaiting: false });
    seatArrival(room, person);
  }
  room.membersChanged();
}

function setDoor(room: Room, changes: { locked: boolean } | { needsApproval: boolean }): void {
  const { members } = room;
  members.set(changes);
  letIn(room, members.settings.needsApproval ? [] : members.waiting);
}

function rename(room: Room, member: MemberState, name: string): void {
  room.members.rename(member, name);
  room.match?.seats.rename(member);
  room.membersChanged();
}

/** Whoever is removed could join again under another name, so newcomers now wait. */
function expel(room: Room, members: MemberState[]): void {
  if (members.some(({ kind }) => kind === 'person')) room.members.set({ needsApproval: true });
  for (const member of members) room.attendance.remove(member, CLOSED.removed);
}

function seatBot(room: Room, wanted: Seat | undefined): void {
  room.requireNotPlaying();
  if (!room.config.rules.bots) throw new InputError(REFUSED.noBots);
  const seat = openSeat(room, wanted);
  requireSpace(room);
  room.members.addBot('bot', seat);
  room.membersChanged();
}

function start(room: Room, keepWaiting = false, language = 'en'): void {
  room.requireNotPlaying();
  room.members.set({ language });
  // A client of the first release has no other way to let anyone in.
  if (!keepWaiting) letIn(room, room.members.waiting);
  room.start();
}

function end(room: Room, atPodium = false): void {
  if (atPodium) room.finish();
  else room.reset();
}

export function handleHost(room: Room, sent: HostMessage): void {
  if (sent.type === 'start') start(room, sent.keepWaiting, sent.language);
  else if (sent.type === 'reset') end(room, sent.podium);
  else if (sent.type === 'configure') room.configure(sent.options);
  else if (sent.type === 'bot') seatBot(room, sent.seat);
  else if (sent.type === 'command') room.command(sent.command);
  else if (sent.type === 'until') room.closing.choose(sent.at);
  else if (sent.type === 'lock') setDoor(room, { locked: sent.locked });
  else if (sent.type === 'approval') setDoor(room, { needsApproval: sent.needed });
  else if (sent.type === 'admit') letIn(room, guestsWith(room, sent.members));
  else if (sent.type === 'rename') rename(room, memberWith(room, sent.member), sent.name);
  else if (sent.type === 'clear') expel(room, guestsWith(room, sent.members));
  else if (sent.type === 'remove') expel(room, [memberWith(room, sent.member)]);
  else handleClass(room, sent);
}
