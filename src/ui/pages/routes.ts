// Which page each path leads to. A path is the part of an address after `#/`, such as
// `mines/options`, and a terminal uses the same ones.

import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { quoted } from '../../engine/text.ts';
import { gameOf } from '../../storage/ids.ts';
import { notLoaded } from '../shell/game-loader.ts';
import type { LoadedGame } from '../shell/loaded-game.ts';
import type { Shell } from '../shell/services.ts';
import type { Page } from '../widgets/menu.ts';
import { aboutPage, instructionsPage, optionsPage, titlePage } from './game.ts';
import { generalHelpPage, homePage, settingsPage } from './home.ts';

/** Gives the page to show, or nothing if it has put a game on the screen instead. */
type Route<Argument> = (
  shell: Shell,
  argument: Argument,
  rest: string[],
) => Page | Promise<Page | undefined>;

/** Rooms bring a network library, which those who play alone need not load. */
function entryPages(): Promise<typeof import('./rooms/entry-pages.ts')> {
  return import('./rooms/entry-pages.ts').catch(notLoaded);
}

async function recordsPage(shell: Shell, game?: string): Promise<Page> {
  return (await import('./records.ts').catch(notLoaded)).recordsPage(shell, game);
}

async function gradebookPage(shell: Shell, classId: string): Promise<Page> {
  const pages = await import('./gradebook/gradebook-page.ts').catch(notLoaded);
  return pages.gradebookPage(shell, classId);
}

/** By the first part of a path. Each gets the second part. */
const SHELL_ROUTES: Readonly<Record<string, Route<string>>> = {
  '': homePage,
  settings: settingsPage,
  help: generalHelpPage,
  records: (shell) => recordsPage(shell),
  join: async (shell, code) => (await entryPages()).joinPage(shell, code),
  replay: async ({ storage, launcher }, id) => {
    if (!gameOf(id))
      throw new InputError(
        msg('route.noReplay', '{name} is not the name of a replay.', { name: quoted(id) }),
      );
    await launcher.watch(await storage.replay(id), { id });
  },
};

/** No game can have one of these as its id. */
export const SHELL_PATHS = Object.keys(SHELL_ROUTES);

/** By the part of a path that follows a game's id. */
const GAME_ROUTES: Readonly<Record<string, Route<LoadedGame>>> = {
  menu: titlePage,
  options: optionsPage,
  help: instructionsPage,
  about: aboutPage,
  records: (shell, { game }) => recordsPage(shell, game.id),
  host: async (shell, loaded) => (await entryPages()).hostPage(shell, loaded),
  kept: async (shell, loaded, rest) =>
    (await import('./kept/pages.ts').catch(notLoaded)).keptPage(shell, loaded, rest),
  classes: async (shell, loaded, [id, part]) =>
    part === 'marks'
      ? gradebookPage(shell, id)
      : (await import('./classes/pages.ts').catch(notLoaded)).classesPage(shell, loaded, id),
  daily: ({ launcher }, loaded) => launcher.daily(loaded).then(() => undefined),
  bot: async ({ launcher }, loaded) => {
    await launcher.watchBot(loaded, loaded.optionsForBots());
  },
};

/** Throws `InputError` if the path leads nowhere. */
export async function follow(shell: Shell, path: string): Promise<Page | undefined> {
  await shell.storage.refresh();
  const [first, second = '', ...rest] = path.split('/');
  if (Object.hasOwn(SHELL_ROUTES, first)) return SHELL_ROUTES[first](shell, second, rest);
  const loaded = await shell.games.load(first);
  if (Object.hasOwn(GAME_ROUTES, second)) return GAME_ROUTES[second](shell, loaded, rest);
  throw new InputError(
    msg('route.noPage', 'There is no page called {name}.', { name: quoted(path) }),
  );
}

export function parentOf(path: string): string {
  const parts = path.split('/');
  const [first, second] = parts;
  if (['kept', 'classes'].includes(second) && parts.length > 2) return parts.slice(0, -1).join('/');
  const isInGame = second !== undefined && !Object.hasOwn(SHELL_ROUTES, first);
  return isInGame && second !== 'menu' ? `${first}/menu` : '';
}
