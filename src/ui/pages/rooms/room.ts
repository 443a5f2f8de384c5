// What the pages of a room know of it, and who is in it.

import type { Seat } from '../../../engine/game.ts';
import { commaList, msg } from '../../../engine/messages.ts';
import type { TextField } from '../../../engine/options.ts';
import { MOST_NAME_LENGTH } from '../../../engine/room.ts';
import type { RoomClient } from '../../../rooms/client/client.ts';
import { roleOf } from '../../../rooms/client/received-text.ts';
import type { HostMessage, Lobby } from '../../../rooms/protocol.ts';
import type { Invitation, RoomMember } from '../../../runtime/drivers/driver.ts';
import { currentLanguage, t, translate } from '../../language.ts';
import { shownName } from '../../player-names.ts';
import type { StatusItem } from '../../presenter.ts';
import type { LoadedGame } from '../../shell/loaded-game.ts';
import type { Shell } from '../../shell/services.ts';
import type { ButtonItem, Roster, RosterEntry } from '../../widgets/menu.ts';

/** A room puts lobbies and matches on the screen by itself, so it needs the whole navigator. */
export type RoomServices = Omit<Shell, 'preferences'>;

export interface RoomInfo {
  readonly services: RoomServices;
  readonly loaded: LoadedGame;
  readonly client: RoomClient;
  readonly route: string;
  readonly invitation: Invitation;
  /** Those that the invitation can have, its own first. */
  readonly addresses: readonly string[];
  readonly connectionProblem: string | undefined;
  readonly report: { update(): void; buttons(): ButtonItem[] };
  readonly closing?: StatusItem;
  showNextAddress(): void;
  askToLeave(): void;
}

export const NAME_FIELD: TextField = {
  kind: 'text',
  key: 'name',
  label: msg('room.name', 'Your name'),
  help: msg('room.nameHelp', 'What the others see. It is remembered'),
  default: '',
  maxLength: MOST_NAME_LENGTH,
};

/** Whoever waits to be let in goes on waiting. */
export function startMessage(): HostMessage {
  return { type: 'start', keepWaiting: true, language: currentLanguage()?.tag };
}

/** The room stays open until a date, and people come and go as they like. */
export function isKept({ closesAt, phase }: Lobby): boolean {
  return closesAt !== undefined && phase !== 'waiting';
}

/** That the host is away, or to the host that someone waits to be let in. */
export function hostNotice({ lobby, isHost }: RoomClient): string | undefined {
  const count = lobby.waiting?.length ?? 0;
  if (isHost && count > 0) {
    return t(
      'room.knocking',
      '{count, plural, one {# waits} other {# wait}} to be let in: see Players.',
      { count },
    );
  }
  const isHostHere = lobby.members.some(({ id, away }) => id === lobby.host && !away);
  return isHostHere || isKept(lobby) ? undefined : t('room.hostAway', 'The host is away.');
}

export function freeSeats({ members, mostSeats }: Lobby): Seat[] {
  const taken = new Set(members.map(({ seat }) => seat));
  return Array.from({ length: mostSeats }, (_, seat) => seat).filter((seat) => !taken.has(seat));
}

/** By seat, and then those who watch. */
export function inSeatOrder({ members, mostSeats }: Lobby): RoomMember[] {
  return [...members].sort((one, other) => (one.seat ?? mostSeats) - (other.seat ?? mostSeats));
}

export function rosterEntry(lobby: Lobby, member: RoomMember, me: RoomMember): RosterEntry {
  const { id, name, seat, bot, away, pupil, picking } = member;
  const isGuest = lobby.class && seat !== null && !pupil && !picking && !bot && id !== lobby.host;
  const tags = [
    seat !== null && translate(roleOf(lobby, seat)),
    picking
      ? t('room.tag.picking', 'picking a name')
      : seat === null && t('room.tag.watching', 'watching'),
    isGuest && t('room.tag.guest', 'guest'),
    id === lobby.host && t('room.tag.host', 'host'),
    id === me.id && t('room.tag.you', 'you'),
    bot && t('room.tag.bot', 'bot'),
    away && t('room.tag.away', 'away'),
  ];
  const note = translate(commaList(tags.flatMap((tag) => tag || [])));
  return { name: shownName(name), seat, note, isMe: id === me.id };
}

export function rosterOf(lobby: Lobby, me: RoomMember): Roster {
  const seated = lobby.members.filter(({ seat }) => seat !== null).length;
  const watching = lobby.members.filter(({ seat, picking }) => seat === null && !picking).length;
  return {
    count: t(
      'room.lobby.seats',
      '{seated} of {seats} seats taken{watching, plural, =0 {} other {, # watching}}',
      { seated, seats: lobby.mostSeats, watching },
    ),
    entries: inSeatOrder(lobby).map((member) => rosterEntry(lobby, member, me)),
  };
}
