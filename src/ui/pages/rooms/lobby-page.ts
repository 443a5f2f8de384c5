import { fileFields, inMode, type ValueField, valueFields } from '../../../engine/options.ts';
import { underCeiling } from '../../../engine/room.ts';
import { t, translate } from '../../language.ts';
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
import type { JoinedRoom } from './joined-room.ts';
import { playersPage } from './players-page.ts';
import { roomFiles } from './room-files.ts';
import { freeSeats, rosterOf } from './roster.ts';

function fileItems(room: JoinedRoom): FileItem[] {
  const { shell, loaded, client } = room;
  const { options, files } = client.lobby;
  const fields = fileFields(loaded.game.options);
  return fields
    .filter((field) => field.featured && inMode(field, options.mode))
    .map((field) => {
      const item = fileItem(shell, roomFiles(room), field);
      // After a reload the room still has the file, and this page does not.
      return {
        ...item,
        name: files.includes(field.key)
          ? (item.name ?? t('room.lobby.fileLoaded', 'Loaded'))
          : undefined,
      };
    });
}

function optionsPage(room: JoinedRoom): Page {
  const { shell, loaded, client } = room;
  const matters = (field: ValueField): boolean => {
    const { options } = client.lobby;
    const isShown = inMode(field, options.mode) && (field.shown?.(options) ?? true);
    const isFixed = field.key === 'mode' || room.rules.ignores?.includes(field.key);
    return isShown && !field.display && !isFixed;
  };
  const toItem = (field: ValueField): FieldItem => ({
    kind: 'field',
    field: underCeiling(loaded.offered(field), room.rules),
    value: client.lobby.options[field.key],
    set: (raw) => client.host({ type: 'configure', options: { [field.key]: raw } }),
  });
  return () => ({
    layout: 'page',
    title: t('game.optionsTitle', '{game} options', { game: loaded.card.title }),
    colour: loaded.card.colour,
    preview: loaded.ui.preview?.(client.lobby.options),
    problem: room.connectionProblem,
    items: [
      ...valueFields(loaded.game.options).filter(matters).map(toItem),
      ...fileItems(room),
      backButton(shell),
    ],
  });
}

function hostButtons(room: JoinedRoom): Item[] {
  const { shell, client } = room;
  const { lobby } = client;
  const addBot = button(t('room.lobby.addBot', 'Add a bot'), () => client.host({ type: 'bot' }), {
    key: 'b',
    disabled: freeSeats(lobby).length === 0,
    help: t('room.lobby.addBotHelp', 'A bot takes the first free seat'),
  });
  return [
    button(t('menu.start', 'Start'), () => client.host({ type: 'start' }), {
      primary: true,
      help: t('room.lobby.startHelp', 'Play with everyone who has a seat'),
    }),
    ...(lobby.allowsBots ? [addBot] : []),
    button(t('menu.options', 'Options'), () => shell.open(optionsPage(room)), { key: 'o' }),
    ...fileItems(room),
  ];
}

/** Where seats differ, each free role can be chosen. */
function seatButtons({ client }: JoinedRoom): ButtonItem[] {
  const { lobby, me } = client;
  const free = freeSeats(lobby);
  const roleOf = (seat: number | null): string => translate(lobby.roles[seat ?? -1] ?? '');
  const offered = free.filter(
    (seat, index) =>
      free.findIndex((other) => roleOf(other) === roleOf(seat)) === index &&
      (me.seat === null || roleOf(seat) !== roleOf(me.seat)),
  );
  const sitting = offered.map((seat) =>
    button(
      roleOf(seat)
        ? t('room.lobby.playAs', 'Play as {role}', { role: roleOf(seat) })
        : t('room.lobby.sit', 'Take a seat'),
      () => client.sit(seat),
    ),
  );
  if (me.seat === null) return sitting;
  return [
    ...sitting,
    button(t('room.watch', 'Only watch'), () => client.sit(null), {
      help: t('room.lobby.standHelp', 'Give up your seat'),
    }),
  ];
}

function statusOf({ client }: JoinedRoom): string {
  const { lobby, isHost } = client;
  if (lobby.phase === 'over') return t('room.lobby.over', 'The game is over.');
  if (lobby.phase === 'playing') return t('room.lobby.playing', 'The game is on.');
  if (isHost)
    return translate(lobby.obstacle ?? t('room.lobby.ready', 'Start when everyone is here.'));
  return t('room.lobby.waiting', 'Waiting for the host to start.');
}

/** Also lies over a game, to show the code to someone who comes late. */
export function lobbyPage(room: JoinedRoom): Page {
  const { shell, loaded, client } = room;
  const players = (): ButtonItem =>
    button(t('room.players', 'Players'), () => shell.open(playersPage(room)), {
      key: 'p',
      help: t('room.playersHelp', 'Everyone in the room, whom the host can also remove'),
    });
  const waitingButtons = (): Item[] => [
    ...(client.isHost ? hostButtons(room) : []),
    players(),
    ...seatButtons(room),
    button(t('room.leave', 'Leave the room'), () => shell.go(`${loaded.game.id}/menu`)),
  ];
  return () => ({
    layout: 'lobby',
    title: t('room.lobby.title', '{game} room', { game: loaded.card.title }),
    colour: loaded.card.colour,
    card: loaded.card,
    lobby: { ...room.invitation, status: statusOf(room), ...rosterOf(client.lobby, client.me) },
    problem: room.connectionProblem,
    items: client.lobby.phase === 'waiting' ? waitingButtons() : [players(), backButton(shell)],
  });
}
