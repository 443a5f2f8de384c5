// The pages of one game: its title page, options, instructions and About.

import { msg } from '../../engine/messages.ts';
import { type Field, inMode, modeField, resolveOptions } from '../../engine/options.ts';
import { roomModes } from '../../engine/room.ts';
import { t, translate } from '../language.ts';
import type { LoadedGame } from '../shell/loaded-game.ts';
import type { Services } from '../shell/services.ts';
import { type ButtonItem, backButton, button, type Page, readingPage } from '../widgets/menu.ts';
import { continueButtons, fieldItem, MY_CLASSES, templateButtons } from './parts.ts';

type GameServices = Services<'games' | 'launcher' | 'storage' | 'platform'>;

/** The fields that matter to the options as they stand. */
function shownFields({ game, options }: LoadedGame): Field[] {
  const schema = game.options;
  const fields = schema.modes.length > 1 ? [modeField(schema), ...schema.fields] : schema.fields;
  return fields.filter((field) => inMode(field, options.mode) && (field.shown?.(options) ?? true));
}

function startButton(services: GameServices, loaded: LoadedGame): ButtonItem {
  const start = (): Promise<void> => services.launcher.play(loaded, loaded.options);
  return button(t('menu.start', 'Start'), start, {
    primary: true,
    help: t('menu.startHelp', 'Play with the current options'),
  });
}

function shortcutButtons(services: GameServices, loaded: LoadedGame): ButtonItem[] {
  const { game } = loaded;
  const { shortcuts = [] } = loaded.ui;
  return shortcuts.map(({ label, help, options, command }) => {
    const start = async (): Promise<void> => {
      await services.launcher.play(loaded, resolveOptions(game.options, options, loaded.options));
      if (command) services.nav.running?.run(command);
    };
    return button(translate(label), start, { help: translate(help) });
  });
}

type Link = (label: string, name: string, more: Partial<ButtonItem>) => ButtonItem;

function ownFileButtons({ ui }: LoadedGame, link: Link): ButtonItem[] {
  const kept = ui.collection?.words;
  const help = t('class.mineHelp', 'Lists of pupils, and their marks');
  return [
    ...(kept
      ? [link(translate(kept.title), 'kept', { key: 'k', help: translate(kept.help) })]
      : []),
    ...(ui.reports ? [link(translate(MY_CLASSES), 'classes', { key: 'c', help })] : []),
  ];
}

export function titlePage(services: GameServices, loaded: LoadedGame): Page {
  const { card } = loaded;
  const link: Link = (label, name, more) =>
    button(label, () => services.nav.go(`${loaded.game.id}/${name}`), more);
  const startButtons = (): ButtonItem[] => {
    const unfinished = continueButtons(services, loaded.game.id);
    return [...unfinished, { ...startButton(services, loaded), primary: unfinished.length === 0 }];
  };
  return () => ({
    layout: 'page',
    title: translate(card.title),
    colour: card.colour,
    card,
    problem: loaded.problem(),
    items: [
      ...startButtons(),
      ...shortcutButtons(services, loaded),
      ...shownFields(loaded)
        .filter((field) => field.featured)
        .map((field) => fieldItem(services, loaded, field)),
      ...ownFileButtons(loaded, link),
      link(t('menu.options', 'Options'), 'options', {
        key: 'o',
        help: t('game.optionsHelp', 'Everything that can be changed'),
      }),
      ...(roomModes(loaded.game).length > 0
        ? [
            link(t('game.together', 'Play together'), 'host', {
              key: 't',
              help: t('game.togetherHelp', 'Open a room for others to join'),
            }),
          ]
        : []),
      link(t('game.daily', 'Daily game'), 'daily', {
        key: 'y',
        help: t('game.dailyHelp', 'The same for everyone today. Your first finish counts'),
      }),
      link(t('game.bot', 'Watch the bot'), 'bot', {
        key: 'b',
        help: t('game.botHelp', 'It gives the reason for each move'),
      }),
      link(t('menu.records', 'Records'), 'records', {
        key: 'r',
        help: t('menu.recordsHelp', 'Bests, streaks and replays'),
      }),
      link(t('game.instructions', 'Instructions'), 'help', {
        key: '?',
        help: t('game.instructionsHelp', 'How to play'),
      }),
      link(t('game.about', 'About'), 'about', {
        help: t('game.aboutHelp', 'What lies behind this game'),
      }),
      backButton(services.nav),
    ],
  });
}

export function optionsPage(services: GameServices, loaded: LoadedGame): Page {
  const { card, game, ui } = loaded;
  const reset = (): void => loaded.choose(resolveOptions(game.options, loaded.fitted({})));
  return () => ({
    layout: 'page',
    title: t('game.optionsTitle', '{game} options', { game: card.title }),
    colour: card.colour,
    preview: ui.preview?.(loaded.options),
    problem: loaded.problem(),
    items: [
      ...shownFields(loaded).map((field) => fieldItem(services, loaded, field)),
      startButton(services, loaded),
      ...templateButtons(services.nav, shownFields(loaded)),
      button(t('game.reset', 'Reset'), reset, {
        help: t('game.resetHelp', 'Back to the defaults'),
      }),
      backButton(services.nav),
    ],
  });
}

export function instructionsPage({ nav }: Services<never>, { card, ui }: LoadedGame): Page {
  const title = msg('game.howToPlay', 'How to play {game}', { game: card.title });
  return readingPage(nav, title, () => ui.instructions);
}

export function aboutPage({ nav }: Services<never>, { card, ui }: LoadedGame): Page {
  const title = msg('game.aboutTitle', 'About {game}', { game: card.title });
  return readingPage(nav, title, () => [{ heading: card.blurb, paragraphs: ui.about }]);
}
