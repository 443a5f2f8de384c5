// A room's lobby: the invitation, who is here, and the host's options and files.

import { msg } from '../../../engine/messages.ts';
import { inMode, type ValueField, valueFields } from '../../../engine/options.ts';
import { roomRules, underCeiling } from '../../../engine/room.ts';
import { obstacleOf, roleOf, summaryOf } from '../../../rooms/client/received-text.ts';
import { t, translate } from '../../language.ts';
import { shownName } from '../../player-names.ts';
import { truncate } from '../../text-width.ts';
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
import { type ChosenFiles, fileItem } from '../file-pages.ts';
import { languageItem } from '../language.ts';
import { keptFileButtons } from '../parts.ts';
import { ask } from '../question.ts';
import { classButtons } from './class-pages.ts';
import { closingDateButtons } from './closing-date.ts';
import { playersPage } from './players-page.ts';
import { freeSeats, hostNotice, type RoomInfo, rosterOf, startMessage } from './room.ts';
import { offeredInRoom, roomFileName } from './room-files.ts';

const MOST_SCORES = 10;
const SCORE_NAME_WIDTH = 20;

function fileItems(room: RoomInfo): FileItem[] {
  const { services, loaded, client } = room;
  const { options } = client.lobby;
  return loaded.featuredFiles(options.mode).map((field) => {
    const item = fileItem(services, loaded, field, roomFiles(room));
    return { ...item, name: roomFileName(room, field.key) };
  });
}

function optionItems(room: RoomInfo, fields: ValueField[]): FieldItem[] {
  const { loaded, client } = room;
  if (fields.length === 0) return [];
  const rules = roomRules(loaded.game, client.lobby.options.mode);
  const matters = (field: ValueField): boolean => {
    const { options } = client.lobby;
    const isShown = inMode(field, options.mode) && (field.shown?.(options) ?? true);
    const isFixed = field.key === 'mode' || rules.ignores?.includes(field.key);
    // An older server lacks the newer options.
    return isShown && !field.display && !isFixed && field.key in options;
  };
  const toItem = (field: ValueField): FieldItem =>
    valueItem(
      underCeiling(offeredInRoom(room, field), rules),
      client.lobby.options[field.key],
      (raw) => client.host({ type: 'configure', options: { [field.key]: raw } }),
    );
  return fields.filter(matters).map(toItem);
}

function optionsPage(room: RoomInfo): Page {
  const { services, loaded, client } = room;
  return () => ({
    layout: 'page',
    title: t('game.optionsTitle', '{game} options', { game: loaded.card.title }),
    colour: loaded.card.colour,
    preview: loaded.ui.preview?.(client.lobby.options),
    problem: room.connectionProblem,
    items: [
      ...optionItems(room, valueFields(loaded.game.options)),
      ...fileItems(room),
      backButton(services.nav),
    ],
  });
}

function hostButtons(room: RoomInfo): Item[] {
  const { services, client } = room;
  const { lobby } = client;
  const lobbyFields = valueFields(room.loaded.game.options).filter(({ inLobby }) => inLobby);
  const addBot = button(t('room.lobby.addBot', 'Add a bot'), () => client.host({ type: 'bot' }), {
    key: 'b',
    disabled: freeSeats(lobby).length === 0,
    help: t('room.lobby.addBotHelp', 'A bot takes the first free seat'),
  });
  return [
    button(t('menu.start', 'Start'), () => client.host(startMessage()), {
      primary: true,
      help: t('room.lobby.startHelp', 'Play with everyone who has a seat'),
    }),
    ...(lobby.allowsBots ? [addBot] : []),
    ...optionItems(room, lobbyFields),
    button(t('menu.options', 'Options'), () => services.nav.open(optionsPage(room)), { key: 'o' }),
    ...closingDateButtons(room),
    ...fileItems(room),
    ...keptFileButtons(services, room.loaded, roomFiles(room)),
    ...classButtons(room),
    ...room.report.buttons(),
  ];
}

/** Where seats differ, each free role can be chosen. */
function seatButtons({ services, client }: RoomInfo): ButtonItem[] {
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
  const stand = (): void =>
    ask(
      services,
      () => ({
        title: t('room.stand.ask', 'Give up your seat?'),
        yes: t('room.watch', 'Only watch'),
      }),
      () => client.sit(null),
    );
  return [
    ...sitting,
    button(t('room.watch', 'Only watch'), stand, {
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

function statusOf({ client, closing }: RoomInfo): string {
  const { lobby, isHost } = client;
  if (lobby.phase === 'over') return t('room.lobby.over', 'The game is over.');
  if (lobby.phase === 'playing') return t('room.lobby.playing', 'The game is on.');
  const notice = hostNotice(client);
  if (notice) return notice;
  if (!isHost) return t('room.lobby.waiting', 'Waiting for the host to start.');
  if (closing) return t('room.lobby.closing', '{label}: {value}', { ...closing });
  return translate(obstacleOf(lobby) ?? msg('room.lobby.ready', 'Start when everyone is here.'));
}

/** Also lies over a game, to show the code to someone who comes late. */
export function lobbyPage(room: RoomInfo): Page {
  const { services, loaded, client } = room;
  const players = (): ButtonItem =>
    button(t('room.players', 'Players'), () => services.nav.open(playersPage(room)), {
      key: 'p',
      help: t('room.playersHelp', 'Everyone in the room. The host lets in, renames and removes'),
    });
  const leave = (): ButtonItem =>
    button(t('room.leave', 'Leave the room'), () => room.askToLeave());
  const waitingButtons = (): Item[] => [
    ...(client.isHost ? hostButtons(room) : []),
    players(),
    ...seatButtons(room),
    ...addressButtons(room),
    languageItem(services),
    leave(),
  ];
  const outside: Page = () => ({
    layout: 'page',
    title: t('room.lobby.outside', 'Wait for the host to let you in'),
    facts: [
      { label: t('room.label', 'Room'), value: client.lobby.code },
      { label: t('room.name', 'Your name'), value: shownName(client.me.name) },
    ],
    problem: room.connectionProblem,
    items: [leave()],
  });
  const inside: Page = () => ({
    layout: 'lobby',
    title: t('room.lobby.title', '{game} room', { game: loaded.card.title }),
    colour: loaded.card.colour,
    card: loaded.card,
    lobby: {
      ...room.invitation,
      status: statusOf(room),
      summary: summaryOf(client.lobby),
      ...rosterOf(client.lobby, client.me),
    },
    problem: room.connectionProblem,
    items:
      client.lobby.phase === 'waiting'
        ? waitingButtons()
        : [players(), ...addressButtons(room), backButton(services.nav)],
  });
  return () => (client.lobby.isWaiting ? outside() : inside());
}

/** For a match that the host cut short, in a game with no podium of its own. */
export function scoresPage({ services, client }: RoomInfo): Page {
  const best = [...(client.lobby.endedEarly ?? [])].sort((one, other) => other.score - one.score);
  const facts = best.slice(0, MOST_SCORES).map(({ name, score }) => {
    const place = best.findIndex((other) => other.score === score) + 1;
    return { label: `${place}. ${truncate(shownName(name), SCORE_NAME_WIDTH)}`, value: `${score}` };
  });
  return () => ({
    layout: 'dialog',
    title: t('room.endedEarly', 'The host ended the game'),
    facts,
    items: [{ ...backButton(services.nav), label: t('room.toLobby', 'Back to the lobby') }],
  });
}

/** Files chosen in a lobby. They are kept only once the server has taken them. */
function roomFiles({ loaded, client }: RoomInfo): ChosenFiles {
  const change = async (make: () => void | Promise<void>): Promise<void> => {
    const undo = loaded.fileUndo();
    await make();
    const { options } = client.lobby;
    try {
      const { files, fileSettings, fileNames } = loaded.uploads(options);
      await client.sendFiles(files, loaded.unavailableChoices(options), fileSettings, fileNames);
    } catch (error) {
      undo();
      throw error;
    }
  };
  return {
    get files(): ChosenFiles['files'] {
      return loaded.files;
    },
    summary: () => summaryOf(client.lobby),
    loadFile: (field, source) => change(() => loaded.loadFile(field, source)),
    clearFile: (key) => change(() => loaded.clearFile(key)),
  };
}
