// Everyone in a room. Here the host lets people in, renames and removes them, and locks the room.

import { msg } from '../../../engine/messages.ts';
import type { TextField, ToggleField } from '../../../engine/options.ts';
import { fitName } from '../../../engine/room.ts';
import type { RoomMember } from '../../../runtime/drivers/driver.ts';
import { t } from '../../language.ts';
import { shownName } from '../../player-names.ts';
import {
  type ButtonItem,
  backButton,
  button,
  type FieldItem,
  type Item,
  type Page,
  type PageSection,
  valueItem,
} from '../../widgets/menu.ts';
import { ask } from '../question.ts';
import { assignButton, classListButtons, mendButtons } from './class-pages.ts';
import { inSeatOrder, NAME_FIELD, type RoomInfo, rosterEntry, rosterOf } from './room.ts';
import { MOST_WITHOUT_SEARCH, NameSearch } from './search.ts';

const LOCKED: ToggleField = {
  kind: 'toggle',
  key: 'locked',
  label: msg('room.lock', 'Lock the room'),
  help: msg('room.lockHelp', 'Nobody new gets in. Players can still come back'),
  default: false,
};

const APPROVAL: ToggleField = {
  kind: 'toggle',
  key: 'approval',
  label: msg('room.approval', 'Newcomers wait'),
  help: msg('room.approvalHelp', 'You admit each newcomer. Removing someone turns this on'),
  default: false,
};

const NEW_NAME: TextField = {
  ...NAME_FIELD,
  label: msg('room.rename', 'Name'),
  help: msg('room.renameHelp', 'A new name shows at once, in the game and its report too'),
};

type Named = Pick<RoomMember, 'id' | 'name'>;

function idsOf(people: readonly Named[]): number[] {
  return people.map(({ id }) => id);
}

function othersIn({ client }: RoomInfo): RoomMember[] {
  return inSeatOrder(client.lobby).filter(({ id }) => id !== client.lobby.host);
}

function labelOf({ client }: RoomInfo, member: RoomMember): string {
  const { name, note } = rosterEntry(client.lobby, member, client.me);
  return note ? `${name} (${note})` : name;
}

/** Asks first, since a list can shift under a finger as people come and go. */
function removalButton(
  room: RoomInfo,
  label: string,
  people: Named[],
  after?: () => void,
): ButtonItem {
  const { services, client } = room;
  const remove = (): void => {
    const members = idsOf(people);
    // A server of the first release knows only `remove`.
    client.host(
      members.length > 1 ? { type: 'clear', members } : { type: 'remove', member: members[0] },
    );
    after?.();
  };
  const title = (): string =>
    t('room.removeConfirm', 'Remove {count, plural, one {{name}} other {# players}}?', {
      count: people.length,
      name: shownName(people[0].name),
    });
  return button(label, () =>
    ask(services, () => ({ title: title(), yes: t('room.remove', 'Remove') }), remove),
  );
}

function memberPage(room: RoomInfo, chosen: RoomMember): Page {
  const { services, client } = room;
  const back = (): void => services.nav.back();
  const rename: FieldItem['set'] = (raw) =>
    client.host({ type: 'rename', member: chosen.id, name: fitName(String(raw)) });
  return () => {
    const others = othersIn(room);
    const member = others.find(({ id }) => id === chosen.id) ?? chosen;
    const later = others.filter(({ id }) => id > member.id);
    const withLater = t('room.removeLater', 'Remove, with the {count} who came later', {
      count: later.length,
    });
    return {
      layout: 'page',
      title: shownName(member.name),
      items: [
        ...(member.pupil ? mendButtons(room, member.pupil) : []),
        ...(client.lobby.class && !member.bot ? [assignButton(room, member)] : []),
        removalButton(room, t('room.remove', 'Remove'), [member], back),
        ...(later.length > 1 ? [removalButton(room, withLater, [member, ...later], back)] : []),
        valueItem(NEW_NAME, member.name, rename),
        backButton(services.nav),
      ],
    };
  };
}

function waitingButtons(room: RoomInfo): ButtonItem[] {
  const { waiting = [] } = room.client.lobby;
  if (waiting.length === 0) return [];
  const letIn = (label: string, people: Named[]): ButtonItem =>
    button(label, () => room.client.host({ type: 'admit', members: idsOf(people) }));
  const count = waiting.length;
  return [
    ...waiting
      .slice(0, MOST_WITHOUT_SEARCH)
      .map((one) => letIn(t('room.letIn', 'Let {name} in', { name: shownName(one.name) }), [one])),
    ...(count > 1 ? [letIn(t('room.letAllIn', 'Let all {count} in', { count }), waiting)] : []),
    removalButton(room, t('room.turnAway', 'Turn away whoever waits'), waiting),
  ];
}

function doorItems({ client }: RoomInfo): FieldItem[] {
  const { locked, needsApproval = false } = client.lobby;
  if (locked === undefined) return [];
  return [
    valueItem(LOCKED, locked, (on) => client.host({ type: 'lock', locked: on === true })),
    valueItem(APPROVAL, needsApproval, (on) =>
      client.host({ type: 'approval', needed: on === true }),
    ),
  ];
}

function clearButtons(room: RoomInfo, listed: RoomMember[]): ButtonItem[] {
  const away = listed.filter((member) => member.away);
  const groups: [string, RoomMember[]][] = [
    [t('room.removeAway', 'Remove the {count} who are away', { count: away.length }), away],
    [t('room.removeAll', 'Remove all {count}', { count: listed.length }), listed],
  ];
  return groups
    .filter(([, people]) => people.length > 1)
    .map(([label, people]) => removalButton(room, label, people));
}

function memberButton(room: RoomInfo, member: RoomMember): ButtonItem {
  const help = t('room.memberHelp', 'Rename or remove {name}', { name: shownName(member.name) });
  const open = (): void => room.services.nav.open(memberPage(room, member));
  return button(labelOf(room, member), open, { help, detail: '' });
}

export function playersPage(room: RoomInfo): Page {
  const { services, client } = room;
  const search = new NameSearch();
  const hostItems = (): Item[] => {
    const others = othersIn(room);
    const found = search.among(others);
    const buttons = found.map((member) => memberButton(room, member));
    const controls = [...classListButtons(room), ...clearButtons(room, found), ...doorItems(room)];
    const field = search.items(others.length);
    return field.length > 0 ? [...field, ...controls, ...buttons] : [...buttons, ...controls];
  };
  const guestList = (): PageSection => ({
    heading: rosterOf(client.lobby, client.me).count,
    paragraphs: inSeatOrder(client.lobby).map((member) => `  ${labelOf(room, member)}`),
  });
  return () => ({
    layout: 'page',
    title: t('room.players', 'Players'),
    problem: room.connectionProblem,
    sections: client.isHost ? undefined : [guestList()],
    items: [
      ...(client.isHost ? [...waitingButtons(room), ...hostItems()] : []),
      backButton(services.nav),
    ],
  });
}
