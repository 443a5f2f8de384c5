// Where a pupil picks their name from the room's class.

import { fitName } from '../../../engine/room.ts';
import { takenPupils } from '../../../rooms/client/class-list.ts';
import { classNameOf } from '../../../rooms/client/received-text.ts';
import type { RoomPupil } from '../../../rooms/protocol.ts';
import { t } from '../../language.ts';
import {
  type ButtonItem,
  backButton,
  button,
  type FieldItem,
  type Page,
  valueItem,
} from '../../widgets/menu.ts';
import { ask, type Question } from '../question.ts';
import { NAME_FIELD, type RoomInfo } from './room.ts';
import { NameSearch } from './search.ts';

function guestPage({ services, client }: RoomInfo): Page {
  let name = '';
  const set: FieldItem['set'] = (raw) => {
    name = fitName(String(raw));
  };
  const field = { ...NAME_FIELD, help: '' };
  return () => ({
    layout: 'page',
    title: t('class.guest.title', 'Play as a guest'),
    items: [
      { ...valueItem(field, name, set), takesTyping: true },
      button(t('room.join', 'Join'), () => client.request({ type: 'guest', name }), {
        primary: true,
      }),
      backButton(services.nav),
    ],
  });
}

/** Asks first, since only the host can undo a slip of the finger. */
function confirm({ services, client }: RoomInfo, { id, name }: RoomPupil): void {
  const wording = (): Question => ({
    title: t('class.pick.ask', 'Are you {name}?', { name }),
    yes: t('class.pick.yes', 'Yes, that is me'),
  });
  ask(services, wording, () => client.request({ type: 'pick', pupil: id }));
}

/** In a dialog, since the top of a long list is out of sight. */
function explain({ services: { nav } }: RoomInfo, { name }: RoomPupil): void {
  nav.open(() => ({
    layout: 'dialog',
    title: t('class.pick.takenTitle', '{name} is taken', { name }),
    text: t(
      'class.pick.takenHelp',
      'If that is you, go back to the device that you used, or ask the host to free your name.',
    ),
    items: [backButton(nav)],
  }));
}

/** A name that is taken keeps its place, so that the list does not shift under a finger. */
function nameButtons(room: RoomInfo, pupils: RoomPupil[]): ButtonItem[] {
  const { lobby } = room.client;
  const taken = takenPupils(lobby);
  return pupils.map((pupil) => {
    const isTaken = taken.has(pupil.id) && !lobby.class?.moving.includes(pupil.id);
    return button(pupil.name, () => (isTaken ? explain : confirm)(room, pupil), {
      detail: isTaken ? t('class.pick.taken', 'Taken') : '',
      primary: pupils.length === 1 && !isTaken,
    });
  });
}

export function pickPage(room: RoomInfo): Page {
  const { services, client, loaded } = room;
  const search = new NameSearch();
  return () => {
    const { pupils = [] } = client.classList;
    return {
      layout: 'page',
      title: t('class.pick.title', '{name}: who are you?', {
        name: classNameOf(client.lobby) ?? '',
      }),
      colour: loaded.card.colour,
      problem: room.connectionProblem,
      items: [
        ...search.items(pupils.length),
        ...nameButtons(room, search.among(pupils)),
        button(t('class.pick.guest', 'I am not on the list'), () =>
          services.nav.open(guestPage(room)),
        ),
        button(t('room.leave', 'Leave the room'), () => room.askToLeave()),
      ],
    };
  };
}
