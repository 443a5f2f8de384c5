// The home page, and the settings and help that hold for every game.
import { msg } from '../../engine/messages.ts';
import type { Section } from '../../engine/text.ts';
import { recentDailies } from '../../storage/daily.ts';
import type { GameRecord } from '../../storage/records.ts';
import { keyLabel } from '../commands.ts';
import { t, translate } from '../language.ts';
import type { Services } from '../shell/services.ts';
import { backButton, button, type Page, type PageSection, readingPage } from '../widgets/menu.ts';
import { backupButton } from './backup/offer.ts';
import { languageButton } from './language.ts';
import { preferenceItems, quitButtons, type SettingsServices, soundButton } from './parts.ts';
import { dailyButtons, streakText, unfinishedButtons } from './today.ts';

const GAMES: Section = {
  heading: msg('help.games', 'The games'),
  paragraphs: [
    msg(
      'help.gamesText',
      'Pick a game, then Start. Its title page has its options and instructions. The same seed and options give the same game in a terminal and in a browser.',
    ),
  ],
};

const SAVING: Section = {
  heading: msg('help.saving', 'Never lose a game'),
  paragraphs: [
    msg(
      'help.savingText',
      'Games are saved as you play, and Continue picks one up. Records keeps every finished game as a replay, which you can step through and take over. A game with hints, a rewind or a chosen seed sets no record, and says so above its board.',
    ),
  ],
};

const LICENCE: Section = {
  heading: msg('help.licence', 'Licence'),
  paragraphs: [msg('help.licenceText', 'Tickcade is free software under the MIT licence.')],
};

function keysEverywhere(): PageSection {
  const keys = [
    { keys: t('help.arrows', 'Arrows, WASD, hjkl'), label: t('help.steer', 'Move or steer') },
    { keys: keyLabel('escape'), label: t('help.pause', 'Pause and menu') },
    { keys: '?', label: t('menu.help', 'Help') },
    { keys: 'm', label: t('help.sound', 'Sound, in a menu') },
    { keys: `q, F1, ${keyLabel('ctrl-c')}`, label: t('menu.quit', 'Quit') },
  ];
  return { heading: t('help.keysEverywhere', 'Keys everywhere'), paragraphs: [], keys };
}

export function homePage(
  services: Services<'games' | 'launcher' | 'storage' | 'settings' | 'preferences' | 'platform'>,
): Page {
  let dailies: GameRecord[] = [];
  // The page does not wait for these.
  recentDailies(services.storage).then((found) => {
    dailies = found;
    services.platform.redraw();
  });
  return () => ({
    layout: 'home',
    title: 'Tickcade',
    problem: services.settings.problem,
    streak: streakText(dailies),
    items: [
      ...services.games.registry.manifests.map(({ id, card }, index) =>
        button(translate(card.title), () => services.nav.go(`${id}/menu`), {
          card,
          help: translate(card.blurb),
          key: index < 9 ? String(index + 1) : undefined,
        }),
      ),
      ...dailyButtons(services, dailies),
      ...unfinishedButtons(services),
      button(t('room.joinTitle', 'Join a room'), () => services.nav.go('join'), {
        key: 'i',
        help: t('home.joinHelp', 'Play with others, by a code'),
      }),
      button(t('menu.records', 'Records'), () => services.nav.go('records'), {
        key: 'r',
        help: t('menu.recordsHelp', 'Bests, streaks and replays'),
      }),
      soundButton(services.preferences),
      button(t('menu.settings', 'Settings'), () => services.nav.go('settings'), {
        key: 'c',
        help: t('home.settingsHelp', 'Sound, looks and backups'),
      }),
      button(t('menu.help', 'Help'), () => services.nav.go('help'), {
        key: '?',
        help: t('home.helpHelp', 'The keys that work everywhere'),
      }),
      ...quitButtons(services.nav),
      languageButton(services),
    ],
  });
}

export function settingsPage(services: SettingsServices): Page {
  const { nav, settings, preferences } = services;
  const silent = msg('settings.silent', 'No sound player was found, so games stay silent.');
  return () => ({
    layout: 'page',
    title: t('menu.settings', 'Settings'),
    problem: settings.problem ?? (preferences.canPlaySound ? undefined : silent),
    items: [...preferenceItems(services), backupButton(services), backButton(nav)],
  });
}

export function generalHelpPage({ nav }: Services<never>): Page {
  return readingPage(nav, msg('menu.help', 'Help'), () => [
    GAMES,
    SAVING,
    keysEverywhere(),
    LICENCE,
  ]);
}
