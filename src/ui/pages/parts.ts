// What several pages are made of.
import { parseValue } from '../../engine/options.ts';
import type { Section } from '../../engine/text.ts';
import { gameOf, newestFirst, timeOf } from '../../storage/ids.ts';
import { describeTime } from '../../storage/records.ts';
import type { Arcade } from '../shell/arcade.ts';
import { type ButtonItem, button, type FieldItem, type Page } from '../shell/menu.ts';

export function backButton(arcade: Arcade): ButtonItem {
  return button('Back', () => arcade.back(), { key: 'escape' });
}

export function soundButton({ preferences }: Arcade): ButtonItem {
  const help = 'Music and effects together. Settings has a switch for each';
  return button(preferences.soundLabel, () => preferences.toggleSound(), { key: 'm', help });
}

export function quitButtons(arcade: Arcade): ButtonItem[] {
  return arcade.platform.quit ? [button('Quit', () => arcade.quit(), { key: 'q' })] : [];
}

export function preferenceItems({ preferences }: Arcade): FieldItem[] {
  const values: Readonly<Record<string, FieldItem['value']>> = preferences.values;
  return preferences.fields.map((field) => ({
    kind: 'field',
    field,
    value: values[field.key],
    set: (raw) => preferences.set({ [field.key]: parseValue(field, raw) }),
  }));
}

/** For the latest unfinished game, if there is one. */
export function continueButtons(arcade: Arcade, game?: string): ButtonItem[] {
  return newestFirst(arcade.archive.saves, game)
    .slice(0, 1)
    .map((id) =>
      button(`Continue ${arcade.titleOf(gameOf(id))}`, () => arcade.launcher.resume(id), {
        key: 'u',
        primary: true,
        help: `Your unfinished game of ${describeTime(timeOf(id))}`,
      }),
    );
}

export function readingPage(arcade: Arcade, title: string, sections: Section[]): Page {
  return () => ({ layout: 'page', title, sections, items: [backButton(arcade)] });
}
