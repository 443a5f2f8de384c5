import { type Field, inMode, modeField, resolveOptions } from '../../engine/options.ts';
import { translate } from '../language.ts';
import type { LoadedGame } from '../shell/loaded-game.ts';
import { type ButtonItem, button, type Page } from '../shell/menu.ts';
import type { Shell } from '../shell/shell.ts';
import { fieldItem, templateButtons } from './fields.ts';
import { backButton, continueButtons, readingPage } from './parts.ts';

/** The fields that matter to the options as they stand. */
function liveFields({ game, options }: LoadedGame): Field[] {
  const schema = game.options;
  const fields = schema.modes.length > 1 ? [modeField(schema), ...schema.fields] : schema.fields;
  return fields.filter((field) => inMode(field, options.mode) && (field.shown?.(options) ?? true));
}

function startButton(shell: Shell, loaded: LoadedGame): ButtonItem {
  const start = (): Promise<void> => shell.launcher.play(loaded, loaded.options);
  return button('Start', start, { primary: true, help: 'Play with the options as they stand' });
}

function shortcutButtons(shell: Shell, loaded: LoadedGame): ButtonItem[] {
  const { game } = loaded;
  const { shortcuts = [] } = loaded.ui;
  return shortcuts.map(({ label, help, options, command }) => {
    const start = async (): Promise<void> => {
      await shell.launcher.play(loaded, resolveOptions(game.options, options, loaded.options));
      if (command) shell.running?.run(command);
    };
    return button(translate(label), start, { help: translate(help) });
  });
}

export function titlePage(shell: Shell, loaded: LoadedGame): Page {
  const { card } = loaded;
  const link = (label: string, name: string, more: Partial<ButtonItem>): ButtonItem =>
    button(label, () => shell.go(`${loaded.game.id}/${name}`), more);
  const startButtons = (): ButtonItem[] => {
    const unfinished = continueButtons(shell, loaded.game.id);
    return [...unfinished, { ...startButton(shell, loaded), primary: unfinished.length === 0 }];
  };
  return () => ({
    layout: 'page',
    title: translate(card.title),
    colour: card.colour,
    card,
    problem: loaded.problem(),
    items: [
      ...startButtons(),
      ...shortcutButtons(shell, loaded),
      ...liveFields(loaded)
        .filter((field) => field.featured)
        .map((field) => fieldItem(shell, loaded, field)),
      link('Options', 'options', { key: 'o', help: 'Everything that can be changed' }),
      ...(loaded.game.room
        ? [link('Play together', 'host', { key: 't', help: 'Open a room for others to join' })]
        : []),
      link('Daily game', 'daily', {
        key: 'y',
        help: 'The same for everyone today. Your first finish counts',
      }),
      link('Watch the bot', 'bot', { key: 'b', help: 'It gives the reason for each move' }),
      link('Records', 'records', { key: 'r', help: 'Bests, streaks and replays' }),
      link('Instructions', 'help', { key: '?', help: 'How to play' }),
      link('About', 'about', { help: 'What lies behind this game' }),
      backButton(shell),
    ],
  });
}

export function optionsPage(shell: Shell, loaded: LoadedGame): Page {
  const { card, game, ui } = loaded;
  const reset = (): void => loaded.choose(resolveOptions(game.options, {}));
  return () => ({
    layout: 'page',
    title: `${translate(card.title)} options`,
    colour: card.colour,
    preview: ui.preview?.(loaded.options),
    problem: loaded.problem(),
    items: [
      ...liveFields(loaded).map((field) => fieldItem(shell, loaded, field)),
      startButton(shell, loaded),
      ...templateButtons(shell, liveFields(loaded)),
      button('Reset', reset, { help: 'Back to the defaults' }),
      backButton(shell),
    ],
  });
}

export function instructionsPage(shell: Shell, { card, ui }: LoadedGame): Page {
  return readingPage(shell, `How to play ${translate(card.title)}`, ui.instructions);
}

export function aboutPage(shell: Shell, { card, ui }: LoadedGame): Page {
  return readingPage(shell, `About ${translate(card.title)}`, [
    { heading: card.blurb, paragraphs: ui.about },
  ]);
}
