import { inMode, valueFields } from '../../engine/options.ts';
import type { Section } from '../../engine/text.ts';
import { type Command, hintsOf, keyLabel } from '../commands.ts';
import { translate } from '../language.ts';
import { type ButtonItem, button, type FieldItem, type Page } from '../shell/menu.ts';
import type { RunningGame } from '../shell/running-game.ts';
import type { Shell } from '../shell/shell.ts';
import { backButton, preferenceItems, quitButtons, readingPage, soundButton } from './parts.ts';

function keysSection(commands: Command[]): Section {
  const bound = commands.filter((command) => command.keys.length > 0);
  const paragraphs = hintsOf(bound).map(({ keys, label, command }) => {
    const all = command?.keys.filter((key) => !key.startsWith('wheel')).map(keyLabel);
    return `  ${(all?.join(', ') ?? keys).padEnd(18)} ${label}`;
  });
  return { heading: 'Keys', paragraphs };
}

export function helpPage(shell: Shell, running: RunningGame): Page {
  const { card, ui } = running.loaded;
  const sections = [...ui.instructions, keysSection(running.commands())];
  return readingPage(shell, `How to play ${translate(card.title)}`, sections);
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
      title: 'Settings',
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
  // Not "Back", which is also a command of the replay viewer.
  const close = { ...backButton(shell), label: 'Close' };
  return () => ({
    layout: 'dialog',
    title: 'Commands',
    items: [...commandButtons(shell, running, running.gameCommands()), close],
  });
}

function leaveButtons(shell: Shell, { loaded, context }: RunningGame): ButtonItem[] {
  const { room } = shell;
  const toTitle = (): Promise<void> => shell.go(`${loaded.game.id}/menu`);
  if (!room) {
    const toHome = button('Main menu', () => shell.go(''));
    return [button(`${translate(loaded.card.title)} menu`, toTitle), toHome, ...quitButtons(shell)];
  }
  const back = context.route === room.route ? [] : [button('Back to the room', () => room.show())];
  return [...back, button('Leave the room', toTitle), ...quitButtons(shell)];
}

export function pausePage(shell: Shell, running: RunningGame): Page {
  return () => ({
    layout: 'dialog',
    title: running.context.unstoppable ? 'The game goes on' : 'Paused',
    facts: running.context.facts(),
    items: [
      button('Resume', () => shell.back(), { key: 'escape', primary: true }),
      ...running.context.buttons(running),
      button('Commands', () => shell.open(commandsPage(shell, running))),
      button('Help', () => shell.open(helpPage(shell, running)), { key: '?' }),
      button('Settings', () => shell.open(settingsPage(shell, running)), { key: 'c' }),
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
        button('Look at the board', () => shell.back(), { key: 'escape' }),
        ...leaveButtons(shell, running),
      ],
    };
  };
}
