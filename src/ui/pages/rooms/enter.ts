// Opens a room, joins one, or takes up a seat again. The forms and the command line both use it.

import { InputError } from '../../../engine/errors.ts';
import { essentialOptions, type Options } from '../../../engine/options.ts';
import { fitName, nameKey, roomRules } from '../../../engine/room.ts';
import { type NewRoom, RoomClient } from '../../../rooms/client/client.ts';
import { UnreachableError } from '../../../rooms/client/transport.ts';
import type { JoinRequest, Ticket } from '../../../rooms/protocol.ts';
import type { SchoolClass } from '../../../storage/classes.ts';
import { t } from '../../language.ts';
import type { LoadedGame } from '../../shell/loaded-game.ts';
import { sendClass } from './class-pages.ts';
import { JoinedRoom } from './joined-room.ts';
import { forgetSeat, type RecentSeat, recentSeats } from './recent-seats.ts';
import { NAME_FIELD, type RoomServices } from './room.ts';

const SETTINGS_SECTION = 'rooms';

export function rememberedName({ settings }: RoomServices): string {
  return String(settings.values(SETTINGS_SECTION, [NAME_FIELD]).name ?? '');
}

export function rememberName({ settings }: RoomServices, name: unknown): void {
  settings.set(SETTINGS_SECTION, { name: fitName(String(name)) });
}

/** What the server needs to open a room. Throws `InputError` if the mode has no rooms. */
export function newRoom(loaded: LoadedGame, options: Options): NewRoom {
  const { game } = loaded;
  const { ignores = [] } = roomRules(game, options.mode);
  // A room has many windows, so it is fitted to none.
  const fitting = loaded.fitted({});
  const essential = Object.entries(essentialOptions(game.options, options));
  const chosen = essential.filter(([key, value]) => fitting[key] !== value);
  return {
    game: game.id,
    options: Object.fromEntries(chosen.filter(([key]) => !ignores.includes(key))),
    ...loaded.uploads(options),
  };
}

export async function openRoom(
  services: RoomServices,
  server: string,
  room: NewRoom,
  schoolClass?: SchoolClass,
  closesAt?: number,
): Promise<void> {
  for (const code of services.platform.rooms.takeRestored?.() ?? []) {
    if (await returnToRoom(services, server, code)) return;
    if (await takeOwnSeat(services, { server, code, watch: true })) return;
  }
  const transport = await services.platform.rooms.transport();
  const name = rememberedName(services) || (room.watch ? t('room.host', 'Host') : '');
  const client = await RoomClient.create(transport, server, { name, ...room });
  if (schoolClass) sendClass(client, schoolClass);
  if (closesAt) client.host({ type: 'until', at: closesAt });
  await JoinedRoom.begin(services, client);
}

/** Says whether it could. With `ifAway` it leaves alone a seat that is in use. */
export async function takeSeatBack(
  services: RoomServices,
  ticket: Ticket,
  { ifAway = false } = {},
): Promise<boolean> {
  const transport = await services.platform.rooms.transport();
  try {
    await JoinedRoom.begin(services, await RoomClient.resume(transport, ticket, ifAway));
    return true;
  } catch (error) {
    if (error instanceof UnreachableError || !(error instanceof InputError)) throw error;
    if (!ifAway) forgetSeat(services.platform.rooms.tickets, ticket);
    return false;
  }
}

/** Takes up a seat that this machine left by a reload or a crash, and says whether it could. */
export async function returnToRoom(
  services: RoomServices,
  server: string,
  code: string,
): Promise<boolean> {
  const { tickets } = services.platform.rooms;
  const ticket = tickets.claim(server, code);
  if (!ticket) return false;
  const isBack = await takeSeatBack(services, ticket);
  if (!isBack) tickets.hold(undefined);
  return isBack;
}

export interface RoomAddress {
  server: string;
  code: string;
  watch: boolean;
  linkKey?: string;
}

/** A creator who comes to watch is host again, and a player under the same name has their seat. */
function isOwn(seat: RecentSeat, name: string, watch: boolean): boolean {
  if (watch) return seat.isCreator;
  return name === '' || [seat.name, seat.firstName].some((its) => nameKey(its) === nameKey(name));
}

export async function takeOwnSeat(
  services: RoomServices,
  { code, watch }: RoomAddress,
): Promise<boolean> {
  const seats = recentSeats(services.platform.rooms.tickets, code);
  for (const { ticket } of seats.filter((seat) => isOwn(seat, rememberedName(services), watch))) {
    if (await takeSeatBack(services, ticket, { ifAway: true })) return true;
  }
  return false;
}

export async function joinAsNew(
  services: RoomServices,
  { server, code, watch, linkKey }: RoomAddress,
  person: Pick<JoinRequest, 'name' | 'needsClass'> = { name: rememberedName(services) },
): Promise<void> {
  const transport = await services.platform.rooms.transport();
  const request = { ...person, watch, linkKey, picks: true };
  await JoinedRoom.begin(services, await RoomClient.join(transport, server, code, request));
}

export async function joinRoom(services: RoomServices, address: RoomAddress): Promise<void> {
  const { server, code, watch } = address;
  if (!watch && (await returnToRoom(services, server, code))) return;
  if (!(await takeOwnSeat(services, address))) await joinAsNew(services, address);
}
