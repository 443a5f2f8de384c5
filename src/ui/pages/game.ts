import { type Field, inMode, modeField, resolveOptions } from '../../engine/options.ts';
import { translate } from '../language.ts';
import type { Arcade } from '../shell/arcade.ts';
import type { Cabinet } from '../shell/cabinet.ts';
import { type ButtonItem, button, type Page } from '../shell/menu.ts';
import { fieldItem, templateButtons } from './fields.ts';
import { backButton, continueButtons, readingPage } from './parts.ts';

/** The fields that matter to the options as they stand. */
function liveFields({ game, options }: Cabinet): Field[] {
  const schema = game.options;
  const fields = schema.modes.length > 1 ? [modeField(schema), ...schema.fields] : schema.fields;
  return fields.filter((field) => inMode(field, options.mode) && (field.shown?.(options) ?? true));
}

function startButton(arcade: Arcade, cabinet: Cabinet): ButtonItem {
  const start = (): Promise<void> => arcade.launcher.play(cabinet, cabinet.options);
  return button('Start', start, { primary: true, help: 'Play with the options as they stand' });
}

function shortcutButtons(arcade: Arcade, cabinet: Cabinet): ButtonItem[] {
  const { game } = cabinet;
  const { shortcuts = [] } = cabinet.ui;
  return shortcuts.map(({ label, help, options, command }) => {
    const start = async (): Promise<void> => {
      await arcade.launcher.play(cabinet, resolveOptions(game.options, options, cabinet.options));
      if (command) arcade.session?.run(command);
    };
    return button(translate(label), start, { help: translate(help) });
  });
}

export function titlePage(arcade: Arcade, cabinet: Cabinet): Page {
  const { card } = cabinet;
  const link = (label: string, name: string, more: Partial<ButtonItem>): ButtonItem =>
    button(label, () => arcade.go(`${cabinet.game.id}/${name}`), more);
  const startButtons = (): ButtonItem[] => {
    const unfinished = continueButtons(arcade, cabinet.game.id);
    return [...unfinished, { ...startButton(arcade, cabinet), primary: unfinished.length === 0 }];
  };
  return () => ({
    layout: 'page',
    title: translate(card.title),
    colour: card.colour,
    card,
    problem: cabinet.problem(),
    items: [
      ...startButtons(),
      ...shortcutButtons(arcade, cabinet),
      ...liveFields(cabinet)
        .filter((field) => field.featured)
        .map((field) => fieldItem(arcade, cabinet, field)),
      link('Options', 'options', { key: 'o', help: 'Everything that can be changed' }),
      ...(cabinet.game.room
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
      backButton(arcade),
    ],
  });
}

export function optionsPage(arcade: Arcade, cabinet: Cabinet): Page {
  const { card, game, ui } = cabinet;
  const reset = (): void => cabinet.choose(resolveOptions(game.options, {}));
  return () => ({
    layout: 'page',
    title: `${translate(card.title)} options`,
    colour: card.colour,
    preview: ui.preview?.(cabinet.options),
    problem: cabinet.problem(),
    items: [
      ...liveFields(cabinet).map((field) => fieldItem(arcade, cabinet, field)),
      startButton(arcade, cabinet),
      ...templateButtons(arcade, liveFields(cabinet)),
      button('Reset', reset, { help: 'Back to the defaults' }),
      backButton(arcade),
    ],
  });
}

export function instructionsPage(arcade: Arcade, { card, ui }: Cabinet): Page {
  return readingPage(arcade, `How to play ${translate(card.title)}`, ui.instructions);
}

export function aboutPage(arcade: Arcade, { card, ui }: Cabinet): Page {
  return readingPage(arcade, `About ${translate(card.title)}`, [
    { heading: card.blurb, paragraphs: ui.about },
  ]);
}
