// A room's lobby: the invitation, who is here, and the host's options and files.
import { msg } from '../../../engine/messages.ts';
import { inMode, type ValueField, valueFields } from '../../../engine/options.ts';
import { roomRules, underCeiling } from '../../../engine/room.ts';
import { obstacleOf, roleOf } from '../../../rooms/client/received-text.ts';
import { t, translate } from '../../language.ts';
import {
  type ButtonItem,
  backButton,
  button,
  type FieldItem,
  type FileItem,
  type Item,
  type Page,
  valueItem,
} from '../../widgets/menu.ts';
import { type ChosenFiles, fileItem } from '../parts.ts';
import { playersPage } from './players-page.ts';
import { freeSeats, type RoomInfo, rosterOf } from './room.ts';

function fileItems(room: RoomInfo): FileItem[] {
  const { services, loaded, client } = room;
  const { options, files } = client.lobby;
  return loaded.featuredFiles(options.mode).map((field) => {
    const item = fileItem(services.nav, roomFiles(room), field);
    // After a reload the room still has the file, and this page does not.
    const name = item.name ?? t('room.lobby.fileLoaded', 'Loaded');
    return { ...item, name: files.includes(field.key) ? name : undefined };
  });
}

function optionsPage(room: RoomInfo): Page {
  const { services, loaded, client } = room;
  const rules = roomRules(loaded.game, client.lobby.options.mode);
  const matters = (field: ValueField): boolean => {
    const { options } = client.lobby;
    const isShown = inMode(field, options.mode) && (field.shown?.(options) ?? true);
    const isFixed = field.key === 'mode' || rules.ignores?.includes(field.key);
    return isShown && !field.display && !isFixed;
  };
  const toItem = (field: ValueField): FieldItem =>
    valueItem(underCeiling(loaded.offered(field), rules), client.lobby.options[field.key], (raw) =>
      client.host({ type: 'configure', options: { [field.key]: raw } }),
    );
  return () => ({
    layout: 'page',
    title: t('game.optionsTitle', '{game} options', { game: loaded.card.title }),
    colour: loaded.card.colour,
    preview: loaded.ui.preview?.(client.lobby.options),
    problem: room.connectionProblem,
    items: [
      ...valueFields(loaded.game.options).filter(matters).map(toItem),
      ...fileItems(room),
      backButton(services.nav),
    ],
  });
}

function hostButtons(room: RoomInfo): Item[] {
  const { services, client } = room;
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
    button(t('menu.options', 'Options'), () => services.nav.open(optionsPage(room)), { key: 'o' }),
    ...fileItems(room),
  ];
}

/** Where seats differ, each free role can be chosen. */
function seatButtons({ client }: RoomInfo): ButtonItem[] {
  const { lobby, me } = client;
  const free = freeSeats(lobby);
  const { roles } = lobby;
  const offered = free.filter(
    (seat, index) =>
      free.findIndex((other) => roles[other] === roles[seat]) === index &&
      (me.seat === null || roles[seat] !== roles[me.seat]),
  );
  const sitting = offered.map((seat) => {
    const label = t('room.lobby.playAs', 'Play as {role}', { role: roleOf(lobby, seat) });
    return button(roles[seat] ? label : t('room.lobby.sit', 'Take a seat'), () => client.sit(seat));
  });
  if (me.seat === null) return sitting;
  return [
    ...sitting,
    button(t('room.watch', 'Only watch'), () => client.sit(null), {
      help: t('room.lobby.standHelp', 'Give up your seat'),
    }),
  ];
}

/** For a machine on several networks, where the first guess may be wrong. */
function addressButtons(room: RoomInfo): ButtonItem[] {
  if (!room.client.isHost || room.addresses.length < 2) return [];
  const help = t('room.lobby.addressHelp', 'If phones cannot open the link, try {address}', {
    address: new URL(room.addresses[1]).hostname,
  });
  const label = t('room.lobby.address', 'Another address');
  return [button(label, () => room.showNextAddress(), { key: 'n', help })];
}

function statusOf({ client }: RoomInfo): string {
  const { lobby, isHost } = client;
  if (lobby.phase === 'over') return t('room.lobby.over', 'The game is over.');
  if (lobby.phase === 'playing') return t('room.lobby.playing', 'The game is on.');
  if (!isHost) return t('room.lobby.waiting', 'Waiting for the host to start.');
  return translate(obstacleOf(lobby) ?? msg('room.lobby.ready', 'Start when everyone is here.'));
}

/** Also lies over a game, to show the code to someone who comes late. */
export function lobbyPage(room: RoomInfo): Page {
  const { services, loaded, client } = room;
  const players = (): ButtonItem =>
    button(t('room.players', 'Players'), () => services.nav.open(playersPage(room)), {
      key: 'p',
      help: t('room.playersHelp', 'Everyone in the room, whom the host can also remove'),
    });
  const waitingButtons = (): Item[] => [
    ...(client.isHost ? hostButtons(room) : []),
    players(),
    ...seatButtons(room),
    ...addressButtons(room),
    button(t('room.leave', 'Leave the room'), () => services.nav.go(`${loaded.game.id}/menu`)),
  ];
  return () => ({
    layout: 'lobby',
    title: t('room.lobby.title', '{game} room', { game: loaded.card.title }),
    colour: loaded.card.colour,
    card: loaded.card,
    lobby: { ...room.invitation, status: statusOf(room), ...rosterOf(client.lobby, client.me) },
    problem: room.connectionProblem,
    items:
      client.lobby.phase === 'waiting'
        ? waitingButtons()
        : [players(), ...addressButtons(room), backButton(services.nav)],
  });
}

/** Files chosen in a lobby. They are kept only once the server has taken them. */
function roomFiles({ loaded, client }: RoomInfo): ChosenFiles {
  const change = async (make: () => void | Promise<void>): Promise<void> => {
    const undo = loaded.fileUndo();
    await make();
    const { options } = client.lobby;
    try {
      await client.sendFiles(loaded.uploads(options), loaded.unavailableChoices(options));
    } catch (error) {
      undo();
      throw error;
    }
  };
  return {
    get files(): ChosenFiles['files'] {
      return loaded.files;
    },
    loadFile: (field, name, bytes) => change(() => loaded.loadFile(field, name, bytes)),
    clearFile: (key) => change(() => loaded.clearFile(key)),
  };
}
