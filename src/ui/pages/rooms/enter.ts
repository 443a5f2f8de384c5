// Opens a room, joins one, or takes up a seat again. The forms and the command line both use it.
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import {
  essentialOptions,
  type Options,
  parseValue,
  type TextField,
} from '../../../engine/options.ts';
import { MOST_NAME_LENGTH, roomRules } from '../../../engine/room.ts';
import { type NewRoom, RoomClient } from '../../../rooms/client/client.ts';
import { UnreachableError } from '../../../rooms/client/transport.ts';
import type { LoadedGame } from '../../shell/loaded-game.ts';
import { JoinedRoom } from './joined-room.ts';
import type { RoomServices } from './room.ts';

const SETTINGS_SECTION = 'rooms';

export const NAME_FIELD: TextField = {
  kind: 'text',
  key: 'name',
  label: msg('room.name', 'Your name'),
  help: msg('room.nameHelp', 'What the others see. It is remembered'),
  default: '',
  maxLength: MOST_NAME_LENGTH,
};

export function rememberedName({ settings }: RoomServices): string {
  return String(settings.values(SETTINGS_SECTION, [NAME_FIELD]).name ?? '');
}

export function rememberName({ settings }: RoomServices, name: unknown): void {
  settings.set(SETTINGS_SECTION, { name: String(parseValue(NAME_FIELD, name)).trim() });
}

/** What the server needs to open a room. Throws `InputError` if the mode has no rooms. */
export function newRoom(loaded: LoadedGame, options: Options): NewRoom {
  const { game } = loaded;
  const { ignores = [] } = roomRules(game, options.mode);
  const chosen = Object.entries(essentialOptions(game.options, options));
  return {
    game: game.id,
    options: Object.fromEntries(chosen.filter(([key]) => !ignores.includes(key))),
    files: loaded.uploads(options),
  };
}

export async function openRoom(
  services: RoomServices,
  server: string,
  room: NewRoom,
): Promise<void> {
  const transport = await services.platform.rooms.transport();
  const name = rememberedName(services);
  await JoinedRoom.begin(services, await RoomClient.create(transport, server, { name, ...room }));
}

/** Takes up a seat that this machine left by a reload or a crash, and says whether it could. */
export async function returnToRoom(
  services: RoomServices,
  server: string,
  code: string,
): Promise<boolean> {
  const transport = await services.platform.rooms.transport();
  const { tickets } = services.platform.rooms;
  const ticket = tickets.claim(server, code);
  if (!ticket) return false;
  try {
    await JoinedRoom.begin(services, await RoomClient.resume(transport, ticket));
    return true;
  } catch (error) {
    if (error instanceof UnreachableError || !(error instanceof InputError)) throw error;
    tickets.hold(undefined);
    return false;
  }
}

export async function joinRoom(
  services: RoomServices,
  {
    server,
    code,
    watch,
    linkKey,
  }: { server: string; code: string; watch: boolean; linkKey?: string },
): Promise<void> {
  if (!watch && (await returnToRoom(services, server, code))) return;
  const transport = await services.platform.rooms.transport();
  const request = { name: rememberedName(services), watch, linkKey };
  await JoinedRoom.begin(services, await RoomClient.join(transport, server, code, request));
}
