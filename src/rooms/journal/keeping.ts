// How long the journal of a room that stays open until a date must be kept, even with no server.

import { DAY_MS, OPEN_DAYS } from '../protocol.ts';
import { Journal } from './journal.ts';
import type { RoomState } from './state.ts';
import type { Lease } from './store.ts';

/** Nothing for a room that lasts only while it is used, as every room does until its game starts. */
export function keptUntil({ match, settings: { closesAt } }: RoomState): number | undefined {
  return match && closesAt !== null ? closesAt + OPEN_DAYS.keptAfter * DAY_MS : undefined;
}

export function journalUnder(lease: Lease, state?: RoomState): Journal {
  const journal = new Journal(lease, state);
  lease.keptUntil = () => keptUntil(journal.state);
  return journal;
}
