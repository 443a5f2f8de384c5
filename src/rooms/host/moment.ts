// Refuses a delayed action if the game has moved on since its player made it.
import { FRESH_MS, type Made } from '../protocol.ts';
import type { RoomParts } from './parts.ts';

export function momentOf({ round, match }: RoomParts): string {
  return `${round}/${match?.moment ?? ''}`;
}

export function isLate(room: RoomParts, made: Made): boolean {
  const { moment, takesTurns, freshMs = FRESH_MS } = room.config.rules;
  const isSameMoment = made.moment === momentOf(room);
  if (moment) return !isSameMoment;
  if (takesTurns && isSameMoment) return false;
  const isSameMatch = made.moment.startsWith(`${room.round}/`);
  return !isSameMatch || (room.match?.elapsed ?? 0) - made.ms > freshMs;
}
