import { type Command, Option } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { type OptionValues, parseValue } from '../../engine/options.ts';
import { readUserFile } from '../../platform/node/files.ts';
import { filesBeside } from '../../platform/node/files-beside.ts';
import { parseSeed } from '../../runtime/seed.ts';
import { newestFirst } from '../../storage/ids.ts';
import { choiceField, type Flags } from '../../ui/flags.ts';
import type { Games } from '../../ui/manifest.ts';
import type { LoadedGame } from '../../ui/shell/loaded-game.ts';
import { givenFiles, givenOptions } from './game-flags.ts';
import { TerminalApp } from './terminal-app.ts';

const THEME = choiceField('theme', 'Colours', ['auto', 'dark', 'light']);

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

/** The flags of every command that takes over the screen. */
export function addScreenFlags(command: Command): Command {
  return command
    .option('--ascii', 'Draw with ASCII only')
    .option('--theme <name>', 'Colours: auto, dark or light', (text) => parseValue(THEME, text))
    .option('--log <file>', 'Write what happens to a file or a named pipe')
    .option('--threads', 'Run each ghost, tedax and module board on a thread, and show them');
}

export function createApp(games: Games, { ascii, theme }: Flags): TerminalApp {
  const overrides = Object.entries({ ascii, theme }).filter(([, value]) => value !== undefined);
  return new TerminalApp(games, Object.fromEntries(overrides) as OptionValues);
}

/** The last checks before the screen is taken over. */
export function prepareScreen(app: TerminalApp, flags: Flags): void {
  if (!hasTerminal()) {
    throw new InputError(
      msg(
        'cli.needsTerminal',
        'Playing needs a terminal. Use "tickcade serve" for a browser, or "tickcade arena" for bots.',
      ),
    );
  }
  if (flags.threads) app.useThreads();
  if (flags.log !== undefined) app.logTo(String(flags.log));
}

export async function openMenu(games: Games, flags: Flags): Promise<void> {
  const app = createApp(games, flags);
  prepareScreen(app, flags);
  await app.shell.nav.go('');
  app.open();
}

/** `--continue` and `--daily`, each of which chooses the options itself. */
async function playPrepared(games: Games, id: string, flags: Flags): Promise<void> {
  const app = createApp(games, flags);
  const { shell } = app;
  await shell.storage.refresh();
  const saves = newestFirst(shell.storage.saves, id);
  if (flags.continue && saves.length === 0) {
    throw new InputError(msg('cli.noSave', 'There is no unfinished game of {id}.', { id }));
  }
  prepareScreen(app, flags);
  await (flags.continue ? shell.launcher.resumeFirst(saves) : shell.nav.go(`${id}/daily`));
  app.open();
}

export function addStartFlags(command: Command): Command {
  const chosen = [...command.options.map((option) => option.attributeName()), 'seed'];
  const daily = new Option('--daily', "Play today's game, the same for everyone");
  const resume = new Option('--continue', 'Carry on with your last unfinished game');
  return command
    .option('--seed <text>', 'The same seed gives the same game')
    .addOption(daily.conflicts(chosen))
    .addOption(resume.conflicts([...chosen, 'daily']));
}

export async function loadGivenFiles(loaded: LoadedGame, flags: Flags): Promise<void> {
  for (const { field, file, settings } of givenFiles(loaded.game.options, flags)) {
    await loaded.loadFile(field, {
      name: file,
      bytes: readUserFile(file, field.maxBytes),
      settings,
      readBeside: filesBeside(file),
    });
  }
}

export async function playGame(games: Games, id: string, flags: Flags): Promise<void> {
  if (flags.continue || flags.daily) return playPrepared(games, id, flags);
  const app = createApp(games, flags);
  const loaded = await app.shell.games.load(id);
  const given = givenOptions(loaded.game.options, flags);
  const options = loaded.optionsFrom(flags.seed === undefined ? loaded.fitted(given) : given);
  const seed = flags.seed === undefined ? undefined : parseSeed(String(flags.seed));
  await loadGivenFiles(loaded, flags);
  loaded.check(options, seed);
  prepareScreen(app, flags);
  await app.shell.launcher.play(loaded, options, { seed });
  app.open();
}
