// The forms that lead into a room: Join a room, and Play together.
// The routes load this file on demand, and the room client with it.

import { InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import {
  type Field,
  modeField,
  parseValue,
  resolveOptions,
  type TextField,
  type ToggleField,
} from '../../../engine/options.ts';
import { fitName, roomModes } from '../../../engine/room.ts';
import { CLASS_MARK, NO_NAME } from '../../../rooms/protocol.ts';
import { t } from '../../language.ts';
import { shownName } from '../../player-names.ts';
import type { LoadedGame } from '../../shell/loaded-game.ts';
import {
  type ButtonItem,
  backButton,
  button,
  type FieldItem,
  type Page,
  valueItem,
} from '../../widgets/menu.ts';
import { languageItem } from '../language.ts';
import { fieldItem, keptFileButtons, templateButtons } from '../parts.ts';
import {
  joinAsNew,
  newRoom,
  openRoom,
  type RoomAddress,
  rememberedName,
  rememberName,
  returnToRoom,
  takeOwnSeat,
  takeSeatBack,
} from './enter.ts';
import { parseInvitation } from './invitation.ts';
import { type RecentSeat, recentSeats } from './recent-seats.ts';
import { NAME_FIELD, type RoomServices } from './room.ts';

const NO_SERVER = msg(
  'room.noServer',
  'Rooms need a server, and none answers at this address. Run "tickcade serve --lan" and open ' +
    'the address that it prints. Playing alone works here.',
);

const SEAT_GONE = msg('room.seatGone', 'That room has closed, or your place in it is gone.');
const NAME_OR_LIST = msg(
  'room.nameOrList',
  'What the others see. With a class list, leave it empty',
);
const MOST_OFFERED = 3;

const CODE_FIELD: TextField = {
  kind: 'text',
  key: 'code',
  label: msg('room.codeField', 'Room code'),
  help: msg('room.codeHelp', "The code or the link on the host's screen"),
  default: '',
  maxLength: 200,
};

const LAN_FIELD: ToggleField = {
  kind: 'toggle',
  key: 'lan',
  label: msg('room.lan', 'Let the network in'),
  help: msg('room.lanHelp', 'Like --lan: phones and computers on your network can join'),
  default: false,
};

/** What the pages that lead into a room share. */
class EntryForm {
  problem: Text | undefined;
  /** Set while the server is being asked, so that a second tap takes no second seat. */
  private busy = false;

  constructor(
    private readonly services: RoomServices,
    private name = rememberedName(services),
  ) {
    if (services.platform.kind === 'web') this.lookForServer();
  }

  get hasName(): boolean {
    return this.name !== '';
  }

  nameItem(help = NAME_FIELD.help): FieldItem {
    const set: FieldItem['set'] = (raw) => {
      this.name = fitName(String(raw));
      rememberName(this.services, this.name);
    };
    return { ...valueItem({ ...NAME_FIELD, help }, this.name, set), takesTyping: true };
  }

  /** Throws `InputError` if it is blank. */
  requireName(): void {
    if (this.name === '') throw new InputError(NO_NAME);
    // Another tab may have remembered a name since.
    rememberName(this.services, this.name);
  }

  async enter(attempt: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await attempt();
    } catch (error) {
      if (!this.problem) throw error;
    } finally {
      this.busy = false;
    }
  }

  /** A static site has the pages but no rooms, which is better said before a form is filled in. */
  private async lookForServer(): Promise<void> {
    const { platform } = this.services;
    const response = await fetch(`${platform.rooms.server}/health`).catch(() => undefined);
    const isPage = response?.headers.get('content-type')?.includes('html');
    this.problem = response?.ok && !isPage ? undefined : NO_SERVER;
    platform.redraw();
  }
}

/** A seat is offered and not taken, since the device may have been passed to someone else. */
function seatButton(services: RoomServices, form: EntryForm, seat: RecentSeat): ButtonItem {
  const { ticket } = seat;
  const name = shownName(seat.name);
  const carryOn = async (): Promise<void> => {
    if (!(await takeSeatBack(services, ticket))) throw new InputError(SEAT_GONE);
  };
  const label = t('room.carryOn', 'Carry on as {name} in {code}', { name, code: ticket.code });
  return button(label, () => form.enter(carryOn), {
    primary: true,
    help: t('room.carryOnHelp', 'Back to the seat that this device had'),
  });
}

function joinForm(services: RoomServices, linkedCode: string | undefined): Page {
  const { kind, rooms } = services.platform;
  const offered = (): RecentSeat[] =>
    recentSeats(rooms.tickets, linkedCode).slice(0, linkedCode ? MOST_OFFERED : 1);
  let asksName = !(linkedCode && rooms.linkKey?.endsWith(CLASS_MARK));
  // Whoever passes over an offered seat is someone else, with another name.
  const isSomeoneNew = !asksName || (linkedCode && offered().length > 0);
  const form = new EntryForm(services, isSomeoneNew ? '' : undefined);
  const joinClass = (address: RoomAddress): Promise<void> =>
    joinAsNew(services, address, { needsClass: true }).catch((error) => {
      asksName = true;
      throw error;
    });
  let typed = linkedCode ?? '';
  const set: FieldItem['set'] = (raw) => {
    typed = String(parseValue(CODE_FIELD, raw));
  };
  const join = (watch: boolean): Promise<void> => {
    const { code, server = rooms.server, linkKey = rooms.linkKey } = parseInvitation(typed);
    // A page may talk only to the server that it came from.
    const address = { code, watch, linkKey, server: kind === 'web' ? rooms.server : server };
    return form.enter(async () => {
      if (!watch && !form.hasName) return joinClass(address);
      // The creator needs no name to be host again.
      if (!watch) form.requireName();
      if (await takeOwnSeat(services, address)) return;
      asksName = true;
      form.requireName();
      await joinAsNew(services, address);
    });
  };
  return () => ({
    layout: 'page',
    title: linkedCode
      ? t('room.joinCode', 'Join room {code}', { code: linkedCode })
      : t('room.joinTitle', 'Join a room'),
    problem: form.problem,
    items: [
      ...offered().map((seat) => seatButton(services, form, seat)),
      ...(linkedCode ? [] : [{ ...valueItem(CODE_FIELD, typed, set), takesTyping: true }]),
      ...(asksName ? [form.nameItem(NAME_OR_LIST)] : []),
      button(t('room.join', 'Join'), () => join(false), {
        primary: true,
        help: t('room.joinHelp', 'Take a seat, if one is free'),
      }),
      button(t('room.watch', 'Only watch'), () => join(true), {
        help: t('room.watchHelp', 'See the game without playing'),
      }),
      languageItem(services),
      backButton(services.nav),
    ],
  });
}

/** For `join` and `join/CODE`. Gives no page if a seat was waiting for us in that room. */
export async function joinPage(services: RoomServices, typed: string): Promise<Page | undefined> {
  const code = typed ? parseInvitation(typed).code : undefined;
  const isBack = code && (await returnToRoom(services, services.platform.rooms.server, code));
  return isBack ? undefined : joinForm(services, code);
}

function roomMode({ game, options }: LoadedGame): string {
  const modes = roomModes(game);
  return modes.includes(options.mode) ? options.mode : modes[0];
}

/** A room keeps its mode, so it is chosen here if there is a choice. */
function modeItems(loaded: LoadedGame): FieldItem[] {
  const { game } = loaded;
  const modes = game.options.modes.filter(({ value }) => roomModes(game).includes(value));
  if (modes.length < 2) return [];
  const field = modeField({ modes, fields: [] });
  return [valueItem(field, roomMode(loaded), (mode) => loaded.choose({ mode }))];
}

export function hostPage(services: RoomServices, loaded: LoadedGame): Page {
  const form = new EntryForm(services);
  const { rooms } = services.platform;
  const { card, game } = loaded;
  let lan = LAN_FIELD.default;
  const set: FieldItem['set'] = (raw) => {
    lan = raw === true;
  };
  const files = (): Field[] => loaded.featuredFiles(roomMode(loaded));
  const open = async (watch: boolean): Promise<void> => {
    if (!watch) form.requireName();
    const mode = roomMode(loaded);
    const room = newRoom(loaded, resolveOptions(game.options, { mode }, loaded.options));
    await openRoom(services, (await rooms.startServer?.(lan)) ?? rooms.server, { ...room, watch });
  };
  return () => ({
    layout: 'page',
    title: t('room.hostTitle', 'Play {game} together', { game: card.title }),
    colour: card.colour,
    card,
    problem: form.problem,
    items: [
      form.nameItem(),
      ...(rooms.startServer ? [valueItem(LAN_FIELD, lan, set)] : []),
      ...modeItems(loaded),
      ...files().map((field) => fieldItem(services, loaded, field)),
      ...keptFileButtons(services, loaded),
      button(t('room.open', 'Open a room'), () => form.enter(() => open(false)), {
        primary: true,
        help: t('room.openHelp', 'You get a code that the others use to join'),
      }),
      button(t('room.hostOnly', 'Host without playing'), () => form.enter(() => open(true))),
      ...templateButtons(services.nav, files()),
      button(t('room.joinTitle', 'Join a room'), () => services.nav.go('join')),
      backButton(services.nav),
    ],
  });
}
