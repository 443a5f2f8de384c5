import { parseValue } from '../../../engine/options.ts';
import type { Section } from '../../presenter.ts';
import type { Arcade } from '../arcade.ts';
import { type ButtonItem, button, type FieldItem, type Page } from '../menu.ts';

const ABOUT: Section[] = [
  {
    heading: 'Five games',
    paragraphs: [
      'Pick a game, then Start. Its title page has its options and instructions. The same seed and options give the same game in a terminal and in a browser.',
    ],
  },
  {
    heading: 'Keys everywhere',
    paragraphs: [
      '  Arrows, WASD, hjkl   Move or steer',
      '  Esc                  Pause, with a menu of every command',
      '  ?                    Help',
      '  m                    Sound on or off, in a menu',
      '  q, F1, Ctrl-C        Quit',
    ],
  },
  { heading: 'Licence', paragraphs: ['Tickcade is free software under the MIT licence.'] },
];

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

function homePage(arcade: Arcade): Page {
  return () => ({
    layout: 'home',
    title: 'Tickcade',
    problem: arcade.settings.problem,
    items: [
      ...arcade.catalog.map(({ card }, index) =>
        button(card.title, () => arcade.go(`${card.id}/menu`), {
          card,
          help: card.blurb,
          key: String(index + 1),
        }),
      ),
      soundButton(arcade),
      button('Settings', () => arcade.go('settings'), { key: 'c', help: 'Sound and looks' }),
      button('Help', () => arcade.go('help'), { key: '?', help: 'The keys that work everywhere' }),
      ...quitButtons(arcade),
    ],
  });
}

function settingsPage(arcade: Arcade): Page {
  const silent = 'No sound player was found, so games stay silent.';
  return () => ({
    layout: 'page',
    title: 'Settings',
    problem: arcade.settings.problem ?? (arcade.platform.speaker.available() ? undefined : silent),
    items: [...preferenceItems(arcade), backButton(arcade)],
  });
}

export function readingPage(arcade: Arcade, title: string, sections: Section[]): Page {
  return () => ({ layout: 'page', title, sections, items: [backButton(arcade)] });
}

export const ARCADE_PAGES: Readonly<Record<string, (arcade: Arcade) => Page>> = {
  '': homePage,
  settings: settingsPage,
  help: (arcade) => readingPage(arcade, 'Help', ABOUT),
};
