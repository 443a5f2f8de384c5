import { describeError, InputError } from '../../engine/errors.ts';
import { quoted } from '../../engine/text.ts';
import { gameOf } from '../../storage/ids.ts';
import type { Arcade } from '../shell/arcade.ts';
import type { Cabinet } from '../shell/cabinet.ts';
import type { Page } from '../shell/menu.ts';
import { aboutPage, instructionsPage, optionsPage, titlePage } from './game.ts';
import { arcadeHelpPage, homePage, settingsPage } from './home.ts';
import { recordsPage } from './records.ts';

/** Gives the page to show, or nothing if it has put a game on the screen instead. */
type Destination<Argument> = (
  arcade: Arcade,
  argument: Argument,
) => Page | Promise<Page | undefined>;

/** Rooms bring a network library, which those who play alone need not load. */
function doorPages(): Promise<typeof import('./rooms/door-pages.ts')> {
  return import('./rooms/door-pages.ts').catch((error) => {
    throw new InputError(`Rooms could not be loaded: ${describeError(error)}`);
  });
}

/** By the first part of a path. Each gets the second part. */
const ARCADE_PATHS: Readonly<Record<string, Destination<string>>> = {
  '': homePage,
  settings: settingsPage,
  help: arcadeHelpPage,
  records: (arcade) => recordsPage(arcade),
  join: async (arcade, code) => (await doorPages()).joinPage(arcade, code),
  replay: async ({ archive, launcher }, id) => {
    if (!gameOf(id)) throw new InputError(`${quoted(id)} is not the name of a replay.`);
    await launcher.watch(await archive.replay(id), { id });
  },
};

/** By the part of a path that follows a game's id. */
const GAME_PATHS: Readonly<Record<string, Destination<Cabinet>>> = {
  menu: titlePage,
  options: optionsPage,
  help: instructionsPage,
  about: aboutPage,
  records: (arcade, { game }) => recordsPage(arcade, game.id),
  host: async (arcade, cabinet) => (await doorPages()).hostPage(arcade, cabinet),
  daily: ({ launcher }, cabinet) => launcher.daily(cabinet).then(() => undefined),
  bot: async ({ launcher }, cabinet) => {
    launcher.watchBot(cabinet, cabinet.optionsForBots());
  },
};

/** Throws `InputError` if the path leads nowhere. */
export async function follow(arcade: Arcade, path: string): Promise<Page | undefined> {
  const [first, second = ''] = path.split('/');
  if (Object.hasOwn(ARCADE_PATHS, first)) return ARCADE_PATHS[first](arcade, second);
  const cabinet = await arcade.cabinet(first);
  if (Object.hasOwn(GAME_PATHS, second)) return GAME_PATHS[second](arcade, cabinet);
  throw new InputError(`There is no page called ${quoted(path)}.`);
}

export function parentOf(path: string): string {
  const [first, second] = path.split('/');
  const isInGame = second !== undefined && !Object.hasOwn(ARCADE_PATHS, first);
  return isInGame && second !== 'menu' ? `${first}/menu` : '';
}
