// Gives seats to people who arrive or come back, and frees those of people who go.

import { InputError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { whoMakesWay } from './crowd.ts';
import type { MemberState } from './members.ts';
import type { RoomParts } from './parts.ts';
import { REFUSED } from './reasons.ts';

/** The seat that is wanted, or any that is open. Throws `InputError`. */
export function openSeat({ members, config }: RoomParts, wanted: Seat | undefined): Seat {
  const open = members.openSeats(config.rules.mostSeats);
  const seat = wanted ?? open[0];
  if (open.includes(seat)) return seat;
  throw new InputError(wanted === undefined ? REFUSED.seatsTaken : REFUSED.seatTaken);
}

/** In a match that is on, a stand-in plays on for them or the game is told. */
export function vacateSeat({ members, config, match }: RoomParts, person: MemberState): void {
  const { seat } = person;
  if (seat === null) return;
  members.update(person, { seat: null });
  if (!match || match.isOver) return;
  match.seats.unseat(
    person,
    config.rules.bots?.standIn ? members.addBot('stand-in', seat) : undefined,
  );
}

/** Seats them if they want a seat and there is one. Between matches they prefer `former`. */
export function seatArrival(
  room: RoomParts,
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
    ? (match.seats.seatAgain(person, open) ?? match.seats.seatLate(person, open))
    : (open.find((free) => free === former) ?? open[0] ?? null);
  members.update(person, { seat });
}
