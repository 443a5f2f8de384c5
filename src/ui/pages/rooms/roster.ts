import type { Seat } from '../../../engine/game.ts';
import type { Lobby, Member } from '../../../rooms/protocol.ts';
import type { Roster, RosterEntry } from '../../shell/menu.ts';

export function freeSeats({ members, mostSeats }: Lobby): Seat[] {
  const taken = new Set(members.map(({ seat }) => seat));
  return Array.from({ length: mostSeats }, (_, seat) => seat).filter((seat) => !taken.has(seat));
}

/** By seat, and then those who watch. */
export function inSeatOrder({ members, mostSeats }: Lobby): Member[] {
  return [...members].sort((one, other) => (one.seat ?? mostSeats) - (other.seat ?? mostSeats));
}

export function rosterEntry(lobby: Lobby, member: Member, me: Member): RosterEntry {
  const { id, name, seat, bot, away } = member;
  const tags = [
    seat === null ? 'watching' : lobby.roles[seat],
    id === lobby.host && 'host',
    id === me.id && 'you',
    bot && 'bot',
    away && 'away',
  ];
  return { name, seat, note: tags.filter(Boolean).join(', '), isMe: id === me.id };
}

export function rosterOf(lobby: Lobby, me: Member): Roster {
  const seated = lobby.members.filter(({ seat }) => seat !== null).length;
  const watching = lobby.members.length - seated;
  return {
    count: `${seated} of ${lobby.mostSeats} seats taken${watching ? `, ${watching} watching` : ''}`,
    entries: inSeatOrder(lobby).map((member) => rosterEntry(lobby, member, me)),
  };
}
