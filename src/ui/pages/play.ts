// The pages that lie over a game: the pause menu and its sub-pages, and the results.
import { msg } from '../../engine/messages.ts';
import { inMode, type ValueField, valueFields } from '../../engine/options.ts';
import { type Command, hintsOf, keyLabel } from '../commands.ts';
import { t } from '../language.ts';
import type { Navigation } from '../shell/navigator.ts';
import type { RunningGame } from '../shell/running-game.ts';
import {
  type ButtonItem,
  backButton,
  button,
  type FieldItem,
  type Page,
  type PageSection,
  readingPage,
  valueItem,
} from '../widgets/menu.ts';
import {
  exitButtons,
  preferenceItems,
  quitButtons,
  type SettingsServices,
  soundButton,
} from './parts.ts';

function keysSection(commands: Command[]): PageSection {
  const bound = commands.filter((command) => command.keys.length > 0);
  const rows = hintsOf(bound).map(({ keys, label, command }) => {
    const all = command?.keys.filter((key) => !key.startsWith('wheel')).map(keyLabel);
    return { keys: all?.join(', ') ?? keys, label };
  });
  return { heading: t('help.keys', 'Keys'), paragraphs: [], keys: rows };
}

export function helpPage(nav: Navigation, running: RunningGame): Page {
  const { card, ui } = running.loaded;
  const title = msg('game.howToPlay', 'How to play {game}', { game: card.title });
  return readingPage(nav, title, () => [...ui.instructions, keysSection(running.commands())]);
}

function settingsPage(services: SettingsServices, running: RunningGame): Page {
  const fields = valueFields(running.loaded.game.options).filter(
    (field) => field.display && inMode(field, running.options.mode),
  );
  const toItem = (field: ValueField): FieldItem =>
    valueItem(field, running.options[field.key], (raw) => running.setOptions({ [field.key]: raw }));
  return () => ({
    layout: 'page',
    title: t('menu.settings', 'Settings'),
    items: [...fields.map(toItem), ...preferenceItems(services), backButton(services.nav)],
  });
}

/** Each closes the menu and then runs. */
function commandButtons(nav: Navigation, running: RunningGame, commands: Command[]): ButtonItem[] {
  return commands.map(({ id, label, keys, disabled }) => {
    const run = (): void => {
      nav.resume();
      running.run(id);
    };
    return button(label, run, { key: keys[0], disabled });
  });
}

function commandsPage(nav: Navigation, running: RunningGame): Page {
  // Not Back, which is also a command of the replay viewer.
  const close = (): ButtonItem => ({ ...backButton(nav), label: t('menu.close', 'Close') });
  return () => ({
    layout: 'dialog',
    title: t('play.commands', 'Commands'),
    items: [...commandButtons(nav, running, running.gameCommands()), close()],
  });
}

/** From a stored replay, to the Records page that it was opened from, or else its game's. */
function recordsButtons(nav: Navigation, { loaded, context }: RunningGame): ButtonItem[] {
  const isFromRecords = /(^|\/)records$/.test(nav.path);
  if (!context.watching || !(isFromRecords || context.route.startsWith('replay/'))) return [];
  const path = isFromRecords ? nav.path : `${loaded.game.id}/records`;
  return [button(t('menu.records', 'Records'), () => nav.go(path), { key: 'b' })];
}

function leaveButtons(nav: Navigation, running: RunningGame): ButtonItem[] {
  const { loaded, context } = running;
  const { room } = nav;
  if (!room) {
    const toTitle = (): Promise<void> => nav.go(`${loaded.game.id}/menu`);
    const label = t('play.gameMenu', '{game} menu', { game: loaded.card.title });
    return [...recordsButtons(nav, running), button(label, toTitle), ...exitButtons(nav)];
  }
  const back =
    context.route === room.route
      ? []
      : [button(t('room.back', 'Back to the room'), () => room.show())];
  return [
    ...back,
    button(t('room.leave', 'Leave the room'), () => room.askToLeave()),
    ...quitButtons(nav),
  ];
}

function isGoingOn({ context, presenter }: RunningGame): boolean {
  return context.unstoppable === true && !presenter.isPaused?.();
}

/** Closing a room's menu resumes nothing, and its host may have a Resume of their own. */
function backLabel({ context }: RunningGame): string {
  return context.unstoppable
    ? t('play.backToGame', 'Back to the game')
    : t('play.resume', 'Resume');
}

export function pausePage(services: SettingsServices, running: RunningGame): Page {
  const { nav } = services;
  return () => ({
    layout: 'dialog',
    title: isGoingOn(running) ? t('play.goesOn', 'The game goes on') : t('play.paused', 'Paused'),
    facts: running.context.facts(),
    items: [
      button(backLabel(running), () => nav.back(), { key: 'escape', primary: true }),
      ...running.context.buttons(running),
      button(t('play.commands', 'Commands'), () => nav.open(commandsPage(nav, running))),
      button(t('menu.help', 'Help'), () => nav.open(helpPage(nav, running)), { key: '?' }),
      button(t('menu.settings', 'Settings'), () => nav.open(settingsPage(services, running)), {
        key: 'c',
      }),
      soundButton(services.preferences),
      ...leaveButtons(nav, running),
    ],
  });
}

export function resultsPage(nav: Navigation, running: RunningGame): Page {
  return () => {
    const { headline, won, facts, offers } = running.presenter.summary();
    const offered = running.gameCommands().filter(({ id }) => offers?.includes(id));
    const look = button(t('results.look', 'Look at the board'), () => nav.back(), {
      key: 'escape',
    });
    const items = [
      ...running.context.buttons(running),
      ...commandButtons(nav, running, offered),
      look,
      ...leaveButtons(nav, running),
    ];
    const main = items.find(({ primary }) => primary) ?? look;
    return {
      layout: 'dialog',
      title: headline,
      ending: won ? 'won' : 'lost',
      colour: won ? 'good' : 'bad',
      facts: [...facts, ...running.context.facts()],
      items: [{ ...main, primary: true }, ...items.filter((item) => item !== main)],
    };
  };
}
