import { msg } from '../../engine/messages.ts';
import { inMode, valueFields } from '../../engine/options.ts';
import { type Command, hintsOf, keyLabel } from '../commands.ts';
import { t } from '../language.ts';
import {
  type ButtonItem,
  button,
  type FieldItem,
  type Page,
  type PageSection,
} from '../shell/menu.ts';
import type { RunningGame } from '../shell/running-game.ts';
import type { Shell } from '../shell/shell.ts';
import { backButton, preferenceItems, quitButtons, readingPage, soundButton } from './parts.ts';

function keysSection(commands: Command[]): PageSection {
  const bound = commands.filter((command) => command.keys.length > 0);
  const rows = hintsOf(bound).map(({ keys, label, command }) => {
    const all = command?.keys.filter((key) => !key.startsWith('wheel')).map(keyLabel);
    return { keys: all?.join(', ') ?? keys, label };
  });
  return { heading: t('help.keys', 'Keys'), paragraphs: [], keys: rows };
}

export function helpPage(shell: Shell, running: RunningGame): Page {
  const { card, ui } = running.loaded;
  const title = msg('game.howToPlay', 'How to play {game}', { game: card.title });
  return () => readingPage(shell, title, [...ui.instructions, keysSection(running.commands())])();
}

function settingsPage(shell: Shell, running: RunningGame): Page {
  const fields = valueFields(running.loaded.game.options).filter(
    (field) => field.display && inMode(field, running.options.mode),
  );
  return () => {
    const items = fields.map(
      (field): FieldItem => ({
        kind: 'field',
        field,
        value: running.options[field.key],
        set: (raw) => running.setOptions({ [field.key]: raw }),
      }),
    );
    return {
      layout: 'page',
      title: t('menu.settings', 'Settings'),
      items: [...items, ...preferenceItems(shell), backButton(shell)],
    };
  };
}

/** Each closes the menu and then runs. */
function commandButtons(shell: Shell, running: RunningGame, commands: Command[]): ButtonItem[] {
  return commands.map(({ id, label, keys, disabled }) => {
    const run = (): void => {
      shell.resume();
      running.run(id);
    };
    return button(label, run, { key: keys[0], disabled });
  });
}

function commandsPage(shell: Shell, running: RunningGame): Page {
  // Not Back, which is also a command of the replay viewer.
  const close = (): ButtonItem => ({ ...backButton(shell), label: t('menu.close', 'Close') });
  return () => ({
    layout: 'dialog',
    title: t('play.commands', 'Commands'),
    items: [...commandButtons(shell, running, running.gameCommands()), close()],
  });
}

function leaveButtons(shell: Shell, { loaded, context }: RunningGame): ButtonItem[] {
  const { room } = shell;
  const toTitle = (): Promise<void> => shell.go(`${loaded.game.id}/menu`);
  if (!room) {
    const toHome = button(t('play.mainMenu', 'Main menu'), () => shell.go(''));
    return [
      button(t('play.gameMenu', '{game} menu', { game: loaded.card.title }), toTitle),
      toHome,
      ...quitButtons(shell),
    ];
  }
  const back =
    context.route === room.route
      ? []
      : [button(t('room.back', 'Back to the room'), () => room.show())];
  return [...back, button(t('room.leave', 'Leave the room'), toTitle), ...quitButtons(shell)];
}

export function pausePage(shell: Shell, running: RunningGame): Page {
  return () => ({
    layout: 'dialog',
    title: running.context.unstoppable
      ? t('play.goesOn', 'The game goes on')
      : t('play.paused', 'Paused'),
    facts: running.context.facts(),
    items: [
      button(t('play.resume', 'Resume'), () => shell.back(), { key: 'escape', primary: true }),
      ...running.context.buttons(running),
      button(t('play.commands', 'Commands'), () => shell.open(commandsPage(shell, running))),
      button(t('menu.help', 'Help'), () => shell.open(helpPage(shell, running)), { key: '?' }),
      button(t('menu.settings', 'Settings'), () => shell.open(settingsPage(shell, running)), {
        key: 'c',
      }),
      soundButton(shell),
      ...leaveButtons(shell, running),
    ],
  });
}

export function resultsPage(shell: Shell, running: RunningGame): Page {
  return () => {
    const { headline, won, facts, offers } = running.presenter.summary();
    const offered = running.gameCommands().filter(({ id }) => offers?.includes(id));
    return {
      layout: 'dialog',
      title: headline,
      colour: won ? 'good' : 'bad',
      facts: [...facts, ...running.context.facts()],
      items: [
        ...running.context.buttons(running),
        ...commandButtons(shell, running, offered),
        button(t('results.look', 'Look at the board'), () => shell.back(), { key: 'escape' }),
        ...leaveButtons(shell, running),
      ],
    };
  };
}
