import { fileFields, inMode, type ValueField, valueFields } from '../../../engine/options.ts';
import { underCeiling } from '../../../engine/room.ts';
import { translate } from '../../language.ts';
import {
  type ButtonItem,
  button,
  type FieldItem,
  type FileItem,
  type Item,
  type Page,
} from '../../shell/menu.ts';
import { fileItem } from '../fields.ts';
import { backButton } from '../parts.ts';
import { playersPage } from './players-page.ts';
import { roomFiles } from './room-files.ts';
import { freeSeats, rosterOf } from './roster.ts';
import type { Visit } from './visit.ts';

function fileItems(visit: Visit): FileItem[] {
  const { arcade, cabinet, client } = visit;
  const { options, files } = client.lobby;
  const fields = fileFields(cabinet.game.options);
  return fields
    .filter((field) => field.featured && inMode(field, options.mode))
    .map((field) => {
      const item = fileItem(arcade, roomFiles(visit), field);
      // After a reload the room still has the file, and this page does not.
      return { ...item, name: files.includes(field.key) ? (item.name ?? 'Loaded') : undefined };
    });
}

function optionsPage(visit: Visit): Page {
  const { arcade, cabinet, client } = visit;
  const matters = (field: ValueField): boolean => {
    const { options } = client.lobby;
    const isShown = inMode(field, options.mode) && (field.shown?.(options) ?? true);
    const isFixed = field.key === 'mode' || visit.rules.ignores?.includes(field.key);
    return isShown && !field.display && !isFixed;
  };
  const toItem = (field: ValueField): FieldItem => ({
    kind: 'field',
    field: underCeiling(cabinet.offered(field), visit.rules),
    value: client.lobby.options[field.key],
    set: (raw) => client.host({ type: 'configure', options: { [field.key]: raw } }),
  });
  return () => ({
    layout: 'page',
    title: `${translate(cabinet.card.title)} options`,
    colour: cabinet.card.colour,
    preview: cabinet.ui.preview?.(client.lobby.options),
    problem: visit.trouble,
    items: [
      ...valueFields(cabinet.game.options).filter(matters).map(toItem),
      ...fileItems(visit),
      backButton(arcade),
    ],
  });
}

function hostButtons(visit: Visit): Item[] {
  const { arcade, client } = visit;
  const { lobby } = client;
  const addBot = button('Add a bot', () => client.host({ type: 'bot' }), {
    key: 'b',
    disabled: freeSeats(lobby).length === 0,
    help: 'A bot takes the first free seat',
  });
  return [
    button('Start', () => client.host({ type: 'start' }), {
      primary: true,
      help: 'Play with everyone who has a seat',
    }),
    ...(lobby.allowsBots ? [addBot] : []),
    button('Options', () => arcade.open(optionsPage(visit)), { key: 'o' }),
    ...fileItems(visit),
  ];
}

/** Where seats differ, each free role can be chosen. */
function seatButtons({ client }: Visit): ButtonItem[] {
  const { lobby, me } = client;
  const free = freeSeats(lobby);
  const roleOf = (seat: number | null): string | undefined => lobby.roles[seat ?? -1];
  const offered = free.filter(
    (seat, index) =>
      free.findIndex((other) => roleOf(other) === roleOf(seat)) === index &&
      (me.seat === null || roleOf(seat) !== roleOf(me.seat)),
  );
  const sitting = offered.map((seat) =>
    button(roleOf(seat) ? `Play as ${roleOf(seat)}` : 'Take a seat', () => client.sit(seat)),
  );
  if (me.seat === null) return sitting;
  return [...sitting, button('Only watch', () => client.sit(null), { help: 'Give up your seat' })];
}

function statusOf({ client }: Visit): string {
  const { lobby, isHost } = client;
  if (lobby.phase === 'over') return 'The game is over.';
  if (lobby.phase === 'playing') return 'The game is on.';
  if (isHost) return lobby.obstacle ?? 'Start when everyone is here.';
  return 'Waiting for the host to start.';
}

/** Also lies over a game, to show the code to someone who comes late. */
export function lobbyPage(visit: Visit): Page {
  const { arcade, cabinet, client } = visit;
  const players = button('Players', () => arcade.open(playersPage(visit)), {
    key: 'p',
    help: 'Everyone in the room, whom the host can also remove',
  });
  const waitingButtons = (): Item[] => [
    ...(client.isHost ? hostButtons(visit) : []),
    players,
    ...seatButtons(visit),
    button('Leave the room', () => arcade.go(`${cabinet.game.id}/menu`)),
  ];
  return () => ({
    layout: 'lobby',
    title: `${translate(cabinet.card.title)} room`,
    colour: cabinet.card.colour,
    card: cabinet.card,
    lobby: { ...visit.invitation, status: statusOf(visit), ...rosterOf(client.lobby, client.me) },
    problem: visit.trouble,
    items: client.lobby.phase === 'waiting' ? waitingButtons() : [players, backButton(arcade)],
  });
}
