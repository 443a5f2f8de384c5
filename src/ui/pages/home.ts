import type { Section } from '../../engine/text.ts';
import { translate } from '../language.ts';
import { button, type Page } from '../shell/menu.ts';
import type { Shell } from '../shell/shell.ts';
import {
  backButton,
  continueButtons,
  preferenceItems,
  quitButtons,
  readingPage,
  soundButton,
} from './parts.ts';

const ABOUT: Section[] = [
  {
    heading: 'Five games',
    paragraphs: [
      'Pick a game, then Start. Its title page has its options and instructions. The same seed and options give the same game in a terminal and in a browser.',
    ],
  },
  {
    heading: 'Never lose a game',
    paragraphs: [
      'Games are saved as you play, and Continue picks one up. Records keeps every finished game as a replay, which you can step through and take over. A game with hints, a rewind or a chosen seed sets no record.',
    ],
  },
  {
    heading: 'Keys everywhere',
    paragraphs: [
      '  Arrows, WASD, hjkl   Move or steer',
      '  Esc                  Pause and menu',
      '  ?                    Help',
      '  m                    Sound, in a menu',
      '  q, F1, Ctrl-C        Quit',
    ],
  },
  { heading: 'Licence', paragraphs: ['Tickcade is free software under the MIT licence.'] },
];

export function homePage(shell: Shell): Page {
  return () => ({
    layout: 'home',
    title: 'Tickcade',
    problem: shell.settings.problem,
    items: [
      ...shell.games.manifests.map(({ id, card }, index) =>
        button(translate(card.title), () => shell.go(`${id}/menu`), {
          card,
          help: translate(card.blurb),
          key: String(index + 1),
        }),
      ),
      ...continueButtons(shell),
      button('Join a room', () => shell.go('join'), {
        key: 'i',
        help: 'Play with others, by a code',
      }),
      button('Records', () => shell.go('records'), {
        key: 'r',
        help: 'Bests, streaks and replays',
      }),
      soundButton(shell),
      button('Settings', () => shell.go('settings'), { key: 'c', help: 'Sound and looks' }),
      button('Help', () => shell.go('help'), { key: '?', help: 'The keys that work everywhere' }),
      ...quitButtons(shell),
    ],
  });
}

export function settingsPage(shell: Shell): Page {
  const silent = 'No sound player was found, so games stay silent.';
  return () => ({
    layout: 'page',
    title: 'Settings',
    problem: shell.settings.problem ?? (shell.platform.speaker.available() ? undefined : silent),
    items: [...preferenceItems(shell), backButton(shell)],
  });
}

export function generalHelpPage(shell: Shell): Page {
  return readingPage(shell, 'Help', ABOUT);
}
