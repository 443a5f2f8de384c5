// Gives seats to people who arrive or come back, and frees those of people who go.

import type { Seat } from '../../engine/game.ts';
import { whoMakesWay } from './crowd.ts';
import type { MemberState } from './members.ts';
import type { ReadonlyRoom } from './visibility.ts';

/** In a match that is on, a stand-in plays on for them or the game is told. */
export function vacateSeat({ members, config, match }: ReadonlyRoom, person: MemberState): void {
  const { seat } = person;
  if (seat === null) return;
  members.update(person, { seat: null });
  if (!match || match.isOver) return;
  match.unseat(person, config.rules.bots?.standIn ? members.addBot('stand-in', seat) : undefined);
}

/** Seats them if they want a seat and there is one. Between matches they prefer `former`. */
export function seatArrival(
  room: ReadonlyRoom,
  person: MemberState,
  former: Seat | null = null,
): void {
  if (!person.wantsSeat || person.isWaiting || room.members.isPicking(person)) return;
  const { members, config } = room;
  const match = room.match?.isOver ? undefined : room.match;
  const count = match?.seatCount ?? config.rules.mostSeats;
  if (members.openSeats(count).length === 0 && (!match || config.rules.lateJoin)) {
    const idle = whoMakesWay(members, person.network, 'seat');
    if (idle) vacateSeat(room, idle);
  }
  const open = members.openSeats(count);
  const seat = match
    ? (match.seatAgain(person, open) ?? match.seatLate(person, open))
    : (open.find((free) => free === former) ?? open[0] ?? null);
  members.update(person, { seat });
}
