import type { TextField } from '../../engine/options.ts';
import { MOST_NAME_LENGTH } from '../../engine/room.ts';
import { type ButtonItem, button, type FieldItem, type Page } from '../shell/menu.ts';
import { backButton } from '../shell/pages/home.ts';
import type { Member } from './protocol.ts';
import { guestOf, inSeatOrder, rosterOf } from './roster.ts';
import type { Visit } from './visit.ts';

const MOST_WITHOUT_SEARCH = 12;

const SEARCH: TextField = {
  kind: 'text',
  key: 'search',
  label: 'Find',
  help: 'Part of a name',
  default: '',
  maxLength: MOST_NAME_LENGTH,
};

/** Asks first, since the list can shift under a finger as people come and go. */
function removalPage({ arcade, client }: Visit, { id, name }: Member): Page {
  const remove = (): void => {
    client.host({ type: 'remove', member: id });
    arcade.back();
  };
  return () => ({
    layout: 'page',
    title: `Remove ${name}?`,
    items: [button('Remove', remove, { primary: true }), backButton(arcade)],
  });
}

function memberButton(visit: Visit, member: Member): ButtonItem {
  const { arcade, client } = visit;
  const { name, note, isMe } = guestOf(client.lobby, member, client.me);
  const removable = client.isHost && !isMe;
  return button(note ? `${name} (${note})` : name, () => arcade.open(removalPage(visit, member)), {
    disabled: !removable,
    help: removable ? `Remove ${name} from the room` : undefined,
  });
}

export function playersPage(visit: Visit): Page {
  const { arcade, client } = visit;
  let search = '';
  const set: FieldItem['set'] = (raw) => {
    search = String(raw).trim();
  };
  return () => {
    const members = inSeatOrder(client.lobby);
    const found = members.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
    const searchable = search !== '' || members.length > MOST_WITHOUT_SEARCH;
    const finder: FieldItem[] = searchable
      ? [{ kind: 'field', field: SEARCH, value: search, set }]
      : [];
    return {
      layout: 'page',
      title: rosterOf(client.lobby, client.me).count,
      problem: visit.trouble,
      items: [...finder, ...found.map((member) => memberButton(visit, member)), backButton(arcade)],
    };
  };
}
