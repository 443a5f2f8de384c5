// Everyone in a room. The host can remove them here.

import { msg } from '../../../engine/messages.ts';
import type { TextField } from '../../../engine/options.ts';
import { MOST_NAME_LENGTH } from '../../../engine/room.ts';
import type { RoomMember } from '../../../runtime/drivers/driver.ts';
import { t } from '../../language.ts';
import {
  type ButtonItem,
  backButton,
  button,
  type FieldItem,
  type Item,
  type Page,
} from '../../widgets/menu.ts';
import { inSeatOrder, type RoomInfo, rosterEntry, rosterOf } from './room.ts';

const MOST_WITHOUT_SEARCH = 12;

const SEARCH: TextField = {
  kind: 'text',
  key: 'search',
  label: msg('room.find', 'Find'),
  help: msg('room.findHelp', 'Part of a name'),
  default: '',
  maxLength: MOST_NAME_LENGTH,
};

/** Asks first, since the list can shift under a finger as people come and go. */
function removalPage({ services, client }: RoomInfo, { id, name }: RoomMember): Page {
  const remove = (): void => {
    client.host({ type: 'remove', member: id });
    services.nav.back();
  };
  return () => ({
    layout: 'page',
    title: t('room.removeConfirm', 'Remove {name}?', { name }),
    items: [
      button(t('room.remove', 'Remove'), remove, { primary: true }),
      backButton(services.nav),
    ],
  });
}

function labelOf({ client }: RoomInfo, member: RoomMember): string {
  const { name, note } = rosterEntry(client.lobby, member, client.me);
  return note ? `${name} (${note})` : name;
}

function removalButton(room: RoomInfo, member: RoomMember): ButtonItem {
  const ask = (): void => room.services.nav.open(removalPage(room, member));
  const help = t('room.removeHelp', 'Remove {name} from the room', { name: member.name });
  return button(labelOf(room, member), ask, { help });
}

/** For the host, each of the others is a button that removes them. */
export function playersPage(room: RoomInfo): Page {
  const { services, client } = room;
  let search = '';
  const set: FieldItem['set'] = (raw) => {
    search = String(raw).trim();
  };
  const hostItems = (others: RoomMember[]): Item[] => {
    const found = others.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
    const buttons = found.map((member) => removalButton(room, member));
    if (search === '' && others.length <= MOST_WITHOUT_SEARCH) return buttons;
    return [{ kind: 'field', field: SEARCH, value: search, set, takesTyping: true }, ...buttons];
  };
  return () => {
    const members = inSeatOrder(client.lobby);
    const others = members.filter(({ id }) => id !== client.lobby.host);
    const paragraphs = members.map((member) => `  ${labelOf(room, member)}`);
    const isList = !client.isHost || others.length === 0;
    return {
      layout: 'page',
      title: isList ? t('room.players', 'Players') : t('room.removeTitle', 'Remove a player'),
      problem: room.connectionProblem,
      sections: isList
        ? [{ heading: rosterOf(client.lobby, client.me).count, paragraphs }]
        : undefined,
      items: [...(isList ? [] : hostItems(others)), backButton(services.nav)],
    };
  };
}
