// The forms that lead into a room: Join a room, and Play together.
// The routes load this file on demand, and the room client with it.

import { errorText, InputError } from '../../../engine/errors.ts';
import { english, msg, type Text } from '../../../engine/messages.ts';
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
  type Menu,
  type Page,
  valueItem,
} from '../../widgets/menu.ts';
import { languageItem } from '../language.ts';
import { fieldItem, keptFileButtons, templateButtons } from '../parts.ts';
import { oneAtATime } from '../waiting.ts';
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
  /** A second tap must take no second seat. */
  private readonly once = oneAtATime();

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
    await this.once(attempt).catch((error) => {
      if (!this.problem) throw error;
    });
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

class JoinForm {
  private readonly form: EntryForm;
  /** False if the link says that the room has a class, whose pupils pick their names. */
  private asksName: boolean;
  private typed: string;

  constructor(
    private readonly services: RoomServices,
    private readonly linkedCode: string | undefined,
  ) {
    this.typed = linkedCode ?? '';
    this.asksName = !(linkedCode && services.platform.rooms.linkKey?.endsWith(CLASS_MARK));
    // Whoever passes over an offered seat is someone else, with another name.
    const isSomeoneNew = !this.asksName || (linkedCode && this.offeredSeats().length > 0);
    this.form = new EntryForm(services, isSomeoneNew ? '' : undefined);
  }

  menu(): Menu {
    const { services, form, linkedCode } = this;
    return {
      layout: 'page',
      title: linkedCode
        ? t('room.joinCode', 'Join room {code}', { code: linkedCode })
        : t('room.joinTitle', 'Join a room'),
      problem: form.problem,
      items: [
        ...this.offeredSeats().map((seat) => seatButton(services, form, seat)),
        ...(linkedCode ? [] : [this.codeItem()]),
        ...(this.asksName ? [form.nameItem(NAME_OR_LIST)] : []),
        button(t('room.join', 'Join'), () => this.join(false), {
          primary: true,
          help: t('room.joinHelp', 'Take a seat, if one is free'),
        }),
        button(t('room.watch', 'Only watch'), () => this.join(true), {
          help: t('room.watchHelp', 'See the game without playing'),
        }),
        languageItem(services),
        backButton(services.nav),
      ],
    };
  }

  private offeredSeats(): RecentSeat[] {
    const { services, linkedCode } = this;
    const seats = recentSeats(services.platform.rooms.tickets, linkedCode);
    return seats.slice(0, linkedCode ? MOST_OFFERED : 1);
  }

  private codeItem(): FieldItem {
    const set: FieldItem['set'] = (raw) => {
      this.typed = String(parseValue(CODE_FIELD, raw));
    };
    return { ...valueItem(CODE_FIELD, this.typed, set), takesTyping: true };
  }

  private join(watch: boolean): Promise<void> {
    const { services, form } = this;
    const { kind, rooms } = services.platform;
    const { code, server = rooms.server, linkKey = rooms.linkKey } = parseInvitation(this.typed);
    // A page may talk only to the server that it came from.
    const address = { code, watch, linkKey, server: kind === 'web' ? rooms.server : server };
    return form.enter(async () => {
      if (!watch && !form.hasName) return this.joinClass(address);
      // The creator needs no name to be host again.
      if (!watch) form.requireName();
      if (await takeOwnSeat(services, address)) return;
      this.asksName = true;
      form.requireName();
      await joinAsNew(services, address);
    });
  }

  /** A locked room or a lost connection is no reason to ask a pupil for a name. */
  private joinClass(address: RoomAddress): Promise<void> {
    return joinAsNew(this.services, address, { needsClass: true }).catch((error) => {
      this.asksName ||= english(errorText(error)) === english(NO_NAME);
      throw error;
    });
  }
}

/** For `join` and `join/CODE`. Gives no page if a seat was waiting for us in that room. */
export async function joinPage(services: RoomServices, typed: string): Promise<Page | undefined> {
  const code = typed ? parseInvitation(typed).code : undefined;
  const isBack = code && (await returnToRoom(services, services.platform.rooms.server, code));
  if (isBack) return undefined;
  const form = new JoinForm(services, code);
  return () => form.menu();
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
