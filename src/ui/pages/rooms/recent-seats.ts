// The seats that this device has had lately. They outlast a killed tab and a deliberate leaving.

import * as v from 'valibot';
import type { RoomClient } from '../../../rooms/client/client.ts';
import { DAY_MS, OPEN_DAYS, type Ticket } from '../../../rooms/protocol.ts';
import type { TicketStore } from '../../shell/platform.ts';
import { isKept } from './room.ts';

const MOST_FOR_HOURS = 20;
const MOST_FOR_WEEKS = 200;
const USUAL_MS = 12 * 60 * 60_000;

const LONGEST_ROOM_MS = (OPEN_DAYS.most + OPEN_DAYS.keptAfter) * DAY_MS;

const SEAT = v.object({
  ticket: v.looseObject({ server: v.string(), code: v.string(), token: v.string() }),
  name: v.string(),
  /** Before the host changed it. */
  firstName: v.string(),
  isCreator: v.boolean(),
  at: v.number(),
  /** Its room stays open until a date. */
  isKept: v.optional(v.boolean()),
});
const STORED = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), seats: v.array(SEAT) }),
);

export type RecentSeat = v.InferOutput<typeof SEAT>;

/** The latest first, and with `code` only those of that room. */
export function recentSeats(store: TicketStore, code?: string): RecentSeat[] {
  const stored = v.safeParse(STORED, store.readRecent());
  const seats = stored.success ? stored.output.seats : [];
  const fresh = seats.filter(
    (seat) => Date.now() - seat.at < (seat.isKept ? LONGEST_ROOM_MS : USUAL_MS),
  );
  return fresh.filter(({ ticket }) => code === undefined || ticket.code === code);
}

function replace(store: TicketStore, { token }: Ticket, added: RecentSeat[]): void {
  const others = recentSeats(store).filter(({ ticket }) => ticket.token !== token);
  // A busy day of parties must not push out a seat that is needed for weeks.
  const all = [...added, ...others];
  const seats = all.filter((seat, at) => at < (seat.isKept ? MOST_FOR_WEEKS : MOST_FOR_HOURS));
  store.writeRecent(JSON.stringify({ version: 1, seats }));
}

export function rememberSeat(store: TicketStore, { ticket, me, lobby }: RoomClient): void {
  const earlier = recentSeats(store).find((seat) => seat.ticket.token === ticket.token);
  const names = { name: me.name, firstName: earlier?.firstName ?? me.name };
  const isCreator = me.id === lobby.creator;
  const age = { at: Date.now(), isKept: isKept(lobby) };
  replace(store, ticket, [{ ticket: { ...ticket }, ...names, isCreator, ...age }]);
}

export function forgetSeat(store: TicketStore, ticket: Ticket): void {
  replace(store, ticket, []);
}
