import { inMode, valueFields } from '../../engine/options.ts';
import type { Section } from '../../engine/text.ts';
import { type Command, hintsOf, keyLabel } from '../commands.ts';
import { translate } from '../language.ts';
import type { Arcade } from '../shell/arcade.ts';
import { type ButtonItem, button, type FieldItem, type Page } from '../shell/menu.ts';
import type { RunningGame } from '../shell/session.ts';
import { backButton, preferenceItems, quitButtons, readingPage, soundButton } from './parts.ts';

function keysSection(commands: Command[]): Section {
  const bound = commands.filter((command) => command.keys.length > 0);
  const paragraphs = hintsOf(bound).map(({ keys, label, command }) => {
    const all = command?.keys.filter((key) => !key.startsWith('wheel')).map(keyLabel);
    return `  ${(all?.join(', ') ?? keys).padEnd(18)} ${label}`;
  });
  return { heading: 'Keys', paragraphs };
}

export function helpPage(arcade: Arcade, session: RunningGame): Page {
  const { card, ui } = session.cabinet;
  const sections = [...ui.instructions, keysSection(session.commands())];
  return readingPage(arcade, `How to play ${translate(card.title)}`, sections);
}

function settingsPage(arcade: Arcade, session: RunningGame): Page {
  const fields = valueFields(session.cabinet.game.options).filter(
    (field) => field.display && inMode(field, session.options.mode),
  );
  return () => {
    const items = fields.map(
      (field): FieldItem => ({
        kind: 'field',
        field,
        value: session.options[field.key],
        set: (raw) => session.setOptions({ [field.key]: raw }),
      }),
    );
    return {
      layout: 'page',
      title: 'Settings',
      items: [...items, ...preferenceItems(arcade), backButton(arcade)],
    };
  };
}

/** Each closes the menu and then runs. */
function commandButtons(arcade: Arcade, session: RunningGame, commands: Command[]): ButtonItem[] {
  return commands.map(({ id, label, keys, disabled }) => {
    const run = (): void => {
      arcade.resume();
      session.run(id);
    };
    return button(label, run, { key: keys[0], disabled });
  });
}

function commandsPage(arcade: Arcade, session: RunningGame): Page {
  // Not "Back", which is also a command of the replay viewer.
  const close = { ...backButton(arcade), label: 'Close' };
  return () => ({
    layout: 'dialog',
    title: 'Commands',
    items: [...commandButtons(arcade, session, session.gameCommands()), close],
  });
}

function leaveButtons(arcade: Arcade, { cabinet, occasion }: RunningGame): ButtonItem[] {
  const { visit } = arcade;
  const toTitle = (): Promise<void> => arcade.go(`${cabinet.game.id}/menu`);
  if (!visit) {
    const toHome = button('Main menu', () => arcade.go(''));
    return [
      button(`${translate(cabinet.card.title)} menu`, toTitle),
      toHome,
      ...quitButtons(arcade),
    ];
  }
  const back =
    occasion.route === visit.route ? [] : [button('Back to the room', () => visit.show())];
  return [...back, button('Leave the room', toTitle), ...quitButtons(arcade)];
}

export function pausePage(arcade: Arcade, session: RunningGame): Page {
  return () => ({
    layout: 'dialog',
    title: session.occasion.unstoppable ? 'The game goes on' : 'Paused',
    facts: session.occasion.facts(),
    items: [
      button('Resume', () => arcade.back(), { key: 'escape', primary: true }),
      ...session.occasion.buttons(session),
      button('Commands', () => arcade.open(commandsPage(arcade, session))),
      button('Help', () => arcade.open(helpPage(arcade, session)), { key: '?' }),
      button('Settings', () => arcade.open(settingsPage(arcade, session)), { key: 'c' }),
      soundButton(arcade),
      ...leaveButtons(arcade, session),
    ],
  });
}

export function resultsPage(arcade: Arcade, session: RunningGame): Page {
  return () => {
    const { headline, won, facts, offers } = session.presenter.summary();
    const offered = session.gameCommands().filter(({ id }) => offers?.includes(id));
    return {
      layout: 'dialog',
      title: headline,
      colour: won ? 'good' : 'bad',
      facts: [...facts, ...session.occasion.facts()],
      items: [
        ...session.occasion.buttons(session),
        ...commandButtons(arcade, session, offered),
        button('Look at the board', () => arcade.back(), { key: 'escape' }),
        ...leaveButtons(arcade, session),
      ],
    };
  };
}
