// A room's files as its server describes them. After a reload, the page has no copy of its own.

import type { Choice, ValueField } from '../../../engine/options.ts';
import { plainLine } from '../../../engine/text.ts';
import type { RoomFileFacts } from '../../../rooms/protocol.ts';
import { t } from '../../language.ts';
import type { RoomInfo } from './room.ts';

/** Only the creator is told, and not by an older server. */
function factsOf({ client }: RoomInfo): RoomFileFacts | undefined {
  return client.lobby.files.length > 0 ? client.fileFacts : undefined;
}

function knownName(room: RoomInfo, key: string): string | undefined {
  return factsOf(room)?.names[key] ?? room.loaded.files.get(key)?.name;
}

/** Of the room's first file, which names its reports. */
export function playedFileName(room: RoomInfo): string | undefined {
  const [key] = room.client.lobby.files;
  return key && knownName(room, key);
}

export function roomFileName(room: RoomInfo, key: string): string | undefined {
  if (!room.client.lobby.files.includes(key)) return undefined;
  const name = knownName(room, key);
  return name ? plainLine(name) : t('room.lobby.fileLoaded', 'Loaded');
}

/** The field as a form shows it, with the choices that the room's files allow. */
export function offeredInRoom(room: RoomInfo, field: ValueField): ValueField {
  const told = factsOf(room)?.choices[field.key];
  if (!told || field.kind !== 'choice') return room.loaded.offered(field);
  const choices = told.map(({ value, label }): Choice => {
    const own = field.choices.find((choice) => choice.value === value);
    return label === undefined && own ? own : { value, label: plainLine(label ?? value) };
  });
  return { ...field, choices, parseOther: undefined };
}
