// The date until which a room stays open, as its host sets it and everyone sees it.

import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { parseValue, type TextField } from '../../../engine/options.ts';
import { type Lobby, OPEN_DAYS, whyNotCloseAt } from '../../../rooms/protocol.ts';
import { t } from '../../language.ts';
import type { StatusItem } from '../../presenter.ts';
import { type ButtonItem, backButton, button, type Page, valueItem } from '../../widgets/menu.ts';
import type { Question } from '../question.ts';
import type { RoomInfo } from './room.ts';
import { dateText, parseDate } from './typed-date.ts';

const DATE_FIELD: TextField = {
  kind: 'text',
  key: 'until',
  label: msg('room.date.field', 'New date'),
  help: msg('room.date.help', 'Such as "friday", "8 Jan 17:00" or "in 3 days"'),
  default: '',
  maxLength: 60,
};

/** Throws `InputError`. */
export function closingDateOf(typed: string): number {
  const at = parseDate(typed);
  const refusal = whyNotCloseAt(at);
  if (refusal) throw new InputError(refusal);
  return at;
}

/** Nothing in a room that has no such date. */
export function closingFact({ closesAt, phase }: Lobby): StatusItem | undefined {
  if (closesAt === undefined) return undefined;
  if (closesAt === null) {
    const days = t('room.date.days', '{days} days', { days: OPEN_DAYS.usual });
    return { label: t('room.date.openFor', 'Open for'), value: days };
  }
  const label =
    phase === 'over' ? t('room.date.closed', 'Closed') : t('room.date.until', 'Open until');
  return { label, value: dateText(closesAt) };
}

function datePage(room: RoomInfo): Page {
  const { services, client } = room;
  let typed = '';
  const edit = (raw: unknown): void => {
    typed = String(parseValue(DATE_FIELD, raw));
  };
  const send = (): void => {
    client.host({ type: 'until', at: closingDateOf(typed) });
    services.nav.back();
  };
  return () => ({
    layout: 'page',
    title: t('room.date.title', 'Closing date'),
    facts: room.closing && [room.closing],
    problem: room.connectionProblem,
    items: [
      { ...valueItem(DATE_FIELD, typed, edit), takesTyping: true },
      button(t('room.date.set', 'Set the date'), send, { primary: true }),
      backButton(services.nav),
    ],
  });
}

export function closingDateButtons(room: RoomInfo): ButtonItem[] {
  const { lobby, isHost } = room.client;
  if (!isHost || lobby.closesAt === undefined || lobby.phase === 'over') return [];
  const open = (): void => room.services.nav.open(datePage(room));
  const help = t('room.date.buttonHelp', 'Until then, players can come and go as they like');
  return [button(t('room.date.title', 'Closing date'), open, { key: 'd', help })];
}

export function clearingQuestion(): Question {
  return {
    title: t('room.clear.ask', 'Clear this game from the room?'),
    text: t(
      'room.clear.text',
      'Players can then no longer look at their answers. You keep the report.',
    ),
    yes: t('room.clear.yes', 'Clear it'),
  };
}
