// The host's pages for a room's class: choosing one, seeing who has come, and mending a wrong pick.

import { msg } from '../../../engine/messages.ts';
import { roomRules } from '../../../engine/room.ts';
import { classMessages, NO_CLASS, takenPupils } from '../../../rooms/client/class-list.ts';
import type { RoomClient } from '../../../rooms/client/client.ts';
import { classNameOf } from '../../../rooms/client/received-text.ts';
import type { HostMessage, RoomPupil } from '../../../rooms/protocol.ts';
import type { RoomMember } from '../../../runtime/drivers/driver.ts';
import { Classes, pupilCount, type SchoolClass } from '../../../storage/classes.ts';
import { t, translate } from '../../language.ts';
import { shownName } from '../../player-names.ts';
import { type ButtonItem, backButton, button, type Page } from '../../widgets/menu.ts';
import { ask, type Question } from '../question.ts';
import { openWhenReady } from '../waiting.ts';
import type { RoomInfo } from './room.ts';
import { NameSearch } from './search.ts';

const NO_CLASSES = msg(
  'class.noneYet',
  'You have no class yet. Make one under My classes, on the title page of the game.',
);

export function sendClass(client: RoomClient, schoolClass: SchoolClass): void {
  for (const part of classMessages(schoolClass)) client.host(part);
}

/** A match keeps its class, but choosing that one again brings in pupils who were added. */
async function chooserPage(room: RoomInfo): Promise<Page> {
  const { client } = room;
  const { nav, platform } = room.services;
  const classes = await new Classes(platform.store).list();
  const row = (schoolClass: SchoolClass): ButtonItem => {
    const choose = (): void => {
      sendClass(client, schoolClass);
      nav.back();
    };
    const count = schoolClass.pupils.length;
    const detail = translate(pupilCount(count));
    return button(schoolClass.name, choose, { detail, disabled: count === 0 });
  };
  const clear = (): void => {
    client.host(NO_CLASS);
    nav.back();
  };
  return () => ({
    layout: 'page',
    title: t('class.choose', 'Choose a class'),
    problem: classes.length === 0 ? NO_CLASSES : undefined,
    items: [
      ...classes.map(row),
      ...(client.lobby.class ? [button(t('class.none', 'No class'), clear)] : []),
      backButton(nav),
    ],
  });
}

/** Only where the host gets a report. */
export function classButtons(room: RoomInfo): ButtonItem[] {
  const { loaded, client } = room;
  const { lobby } = client;
  // A server of the first release has no classes.
  if (lobby.class === undefined || !client.isHost || !loaded.ui.reports) return [];
  if (!roomRules(loaded.game, lobby.options.mode).hostView) return [];
  const name = classNameOf(lobby);
  const label = name
    ? t('class.chosen', 'Class: {name}', { name })
    : t('class.choose', 'Choose a class');
  const help = t(
    'class.chooseHelp',
    'Pupils pick their names, and the game goes into the gradebook',
  );
  const open = (): Promise<void> => openWhenReady(room.services.nav, chooserPage(room));
  return [button(label, open, { key: 'c', help })];
}

/** What the host can do about a name that is taken. Each goes back a page. */
export function mendButtons({ services, client }: RoomInfo, pupil: string): ButtonItem[] {
  const send = (sent: HostMessage) => (): void => {
    client.host(sent);
    services.nav.back();
  };
  const isMoving = client.lobby.class?.moving.includes(pupil) === true;
  const moveLabel = isMoving
    ? t('class.keepDevice', 'Keep to the same device')
    : t('class.move', 'Let them move to another device');
  const undo = (): void =>
    ask(
      services,
      () => ({
        title: t('class.undo.ask', 'Did someone else pick this name?'),
        text: t('class.undo.text', 'They pick again and keep their answers. The name is free.'),
        yes: t('class.undo.yes', 'Undo the pick'),
      }),
      send({ type: 'unpick', pupil }),
    );
  return [
    button(t('class.undo', 'Wrong name: undo the pick'), undo),
    button(moveLabel, send({ type: 'move', pupil, allowed: !isMoving }), {
      help: t('class.moveHelp', 'Whoever picks this name next gets its seat and its answers'),
    }),
  ];
}

function statusOf({ lobby }: RoomClient, { id }: RoomPupil, taken: Set<unknown>): string {
  if (lobby.class?.moving.includes(id)) return t('class.status.moving', 'May move');
  const member = lobby.members.find(({ pupil }) => pupil === id);
  if (member && !member.away) return t('class.status.here', 'Here');
  return taken.has(id) ? t('class.status.away', 'Away') : t('class.status.absent', 'Not joined');
}

function listPage(
  { services, client }: RoomInfo,
  title: () => string,
  choice: (pupil: RoomPupil, isTaken: boolean) => Pick<ButtonItem, 'run' | 'disabled'>,
): Page {
  const search = new NameSearch();
  return () => {
    const { pupils = [] } = client.classList;
    const taken = takenPupils(client.lobby);
    const rows = search.among(pupils).map((pupil) => {
      const { run, disabled } = choice(pupil, taken.has(pupil.id));
      return button(pupil.name, run, { disabled, detail: statusOf(client, pupil, taken) });
    });
    const items = [...search.items(pupils.length), ...rows, backButton(services.nav)];
    return { layout: 'page', title: title(), items };
  };
}

/** Reaches the pupils who have left, too. */
export function classListButtons(room: RoomInfo): ButtonItem[] {
  const { nav } = room.services;
  const { lobby, classList } = room.client;
  if (!lobby.class || !classList.pupils) return classButtons(room);
  const taken = takenPupils(lobby);
  const label = t('class.list', 'Class list');
  const pupilPage =
    ({ id, name }: RoomPupil): Page =>
    () => ({ layout: 'page', title: name, items: [...mendButtons(room, id), backButton(nav)] });
  const page = (): Page =>
    listPage(
      room,
      () => t('class.list', 'Class list'),
      (pupil, isTaken) => ({ run: () => nav.open(pupilPage(pupil)), disabled: !isTaken }),
    );
  const detail = t('class.joined', '{joined} of {count} have joined', {
    joined: classList.pupils.filter(({ id }) => taken.has(id)).length,
    count: classList.pupils.length,
  });
  return [button(label, () => nav.open(page()), { detail }), ...classButtons(room)];
}

/** For a guest who is in the class after all, or a client that is too old to show the list. */
export function assignButton(room: RoomInfo, member: RoomMember): ButtonItem {
  const { client, services } = room;
  const title = (): string =>
    t('class.assign.title', 'Who is {name}?', { name: shownName(member.name) });
  const assign = ({ id, name }: RoomPupil, isTaken: boolean): void => {
    const send = (): void => {
      client.host({ type: 'assign', member: member.id, pupil: id });
      services.nav.back();
    };
    const wording = (): Question => ({
      title: t('class.undo.ask', 'Did someone else pick this name?'),
      text: t(
        'class.assign.text',
        'The player who now has the name {name} picks again and keeps their answers.',
        { name },
      ),
      yes: t('class.undo.yes', 'Undo the pick'),
    });
    if (isTaken && id !== member.pupil) ask(services, wording, send);
    else send();
  };
  const open = (): void =>
    services.nav.open(
      listPage(room, title, (pupil, isTaken) => ({ run: () => assign(pupil, isTaken) })),
    );
  return button(t('class.assign', 'Choose their name from the class'), open);
}
