// Narrows a long list of people to those whose name has what is typed.

import { msg } from '../../../engine/messages.ts';
import type { TextField } from '../../../engine/options.ts';
import { MOST_NAME_LENGTH } from '../../../engine/room.ts';
import { fold } from '../../../engine/text.ts';
import { type FieldItem, valueItem } from '../../widgets/menu.ts';

export const MOST_WITHOUT_SEARCH = 12;

const SEARCH: TextField = {
  kind: 'text',
  key: 'search',
  label: msg('room.find', 'Find'),
  help: msg('room.findHelp', 'Part of a name'),
  default: '',
  maxLength: MOST_NAME_LENGTH,
};

export class NameSearch {
  private typed = '';

  /** None for a short list. */
  items(count: number): FieldItem[] {
    if (this.typed === '' && count <= MOST_WITHOUT_SEARCH) return [];
    const set: FieldItem['set'] = (raw) => {
      this.typed = String(raw);
    };
    return [{ ...valueItem(SEARCH, this.typed, set), takesTyping: true, isLive: true }];
  }

  among<Person extends { name: string }>(people: readonly Person[]): Person[] {
    const words = fold(this.typed).split(/\s+/);
    const having = (before: string): Person[] =>
      people.filter(({ name }) => words.every((word) => ` ${fold(name)}`.includes(before + word)));
    // Names with a word that starts as typed come first.
    return [...new Set([...having(' '), ...having('')])];
  }
}
