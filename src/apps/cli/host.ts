import { type Command, Option } from 'commander';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { msg, orList } from '../../engine/messages.ts';
import type { OptionsSchema } from '../../engine/options.ts';
import { noRooms, roomModes, roomRules, underCeiling } from '../../engine/room.ts';
import type { SchoolClass } from '../../storage/classes.ts';
import type { Store } from '../../storage/store.ts';
import { type Flags, portNumber } from '../../ui/flags.ts';
import type { Games } from '../../ui/manifest.ts';
import { addExamples } from './examples.ts';
import { addGameCommands } from './game-commands.ts';
import { addGameFlags, givenOptions, narrowedTo } from './game-flags.ts';
import { NAME_FLAG } from './join.ts';
import { addScreenFlags, createApp, loadGivenFiles, prepareScreen } from './play.ts';

const EXAMPLES = {
  'host mines --lan': 'Let friends on your network join',
  'host quiz --lan --mode party --watch': 'Lead a class without playing',
  'host quiz --lan --mode self-paced --until friday --watch': 'Set homework',
  'host bomb --help': "List the flags of a game's room",
};

/** Those in which the host gets a report. */
function classModes(game: Game): string[] {
  return roomModes(game).filter((mode) => roomRules(game, mode).hostView);
}

/** An outside game may have an option of that name. */
function takesClass(game: Game): boolean {
  return classModes(game).length > 0 && !game.options.fields.some(({ key }) => key === 'class');
}

/** Throws `InputError`. */
async function closingDate(game: Game, mode: string, typed: string): Promise<number> {
  if (!roomRules(game, mode).staysOpen) {
    throw new InputError(msg('cli.host.noUntil', 'Mode {mode} takes no --until.', { mode }));
  }
  const { hasStoredRooms } = await import('./own-server.ts');
  // The same command brings its room back, also after the date.
  if (hasStoredRooms())
    return (await import('../../ui/pages/rooms/typed-date.ts')).parseDate(typed);
  return (await import('../../ui/pages/rooms/closing-date.ts')).closingDateOf(typed);
}

/** Throws `InputError`. */
async function classNamed(
  name: string,
  store: Store,
  mode: string,
  modes: string[],
): Promise<SchoolClass> {
  if (!modes.includes(mode)) {
    throw new InputError(
      msg('cli.classMode', '--class needs --mode {modes}.', { modes: orList(modes) }),
    );
  }
  const { Classes } = await import('../../storage/classes.ts');
  return new Classes(store).named(name);
}

async function host(games: Games, id: string, schema: OptionsSchema, flags: Flags): Promise<void> {
  const { parseServer } = await import('../../ui/pages/rooms/invitation.ts');
  const { newRoom, openRoom, rememberName } = await import('../../ui/pages/rooms/enter.ts');
  const app = createApp(games, flags);
  const loaded = await app.shell.games.load(id);
  const modes = classModes(loaded.game);
  const className = takesClass(loaded.game) ? (flags.class as string | undefined) : undefined;
  const mode = flags.mode ?? (className === undefined ? schema.modes[0].value : modes[0]);
  const options = loaded.optionsFrom(givenOptions(schema, { ...flags, mode }));
  await loadGivenFiles(loaded, flags);
  const room = { ...newRoom(loaded, options), watch: flags.watch === true };
  loaded.check(options);
  const closesAt =
    flags.until === undefined
      ? undefined
      : await closingDate(loaded.game, options.mode, String(flags.until));
  const { store } = app.shell.platform;
  const schoolClass =
    className === undefined ? undefined : await classNamed(className, store, options.mode, modes);
  const named = flags.server === undefined ? undefined : parseServer(String(flags.server));
  if (flags.name !== undefined) rememberName(app.shell, flags.name);
  prepareScreen(app, flags);
  const port = flags.port as number | undefined;
  const server = named ?? (await app.rooms.startServer(flags.lan === true, port));
  await openRoom(app.shell, server, room, schoolClass, closesAt);
  app.open();
}

/** A game's options, less those that no room of it heeds. */
function roomSchema(game: Game): OptionsSchema {
  // A game with no rooms is refused here, by name.
  roomRules(game, roomModes(game)[0]);
  const { modes, fields } = narrowedTo(roomModes(game), game.options);
  const rules = modes.map(({ value }) => roomRules(game, value));
  const heeded = fields.filter(({ key }) => rules.some(({ ignores }) => !ignores?.includes(key)));
  return { modes, fields: heeded.map((field) => underCeiling(field, rules[0])) };
}

function addRoomFlags(command: Command): Command {
  const ownServer = [
    new Option('--lan', 'Let the local network in'),
    new Option('--port <n>', 'Port of the server (default: 8787, or else a free one)').argParser(
      portNumber('--port'),
    ),
  ];
  for (const option of ownServer) command.addOption(option.conflicts('server'));
  return command
    .option('--server <url>', 'Open the room on this server, and start none')
    .option('--watch', 'Host without playing')
    .option(...NAME_FLAG);
}

/** As for playing, a game's flags are added only when it is named. */
export async function addHostCommand(
  program: Command,
  games: Games,
  args: readonly string[],
): Promise<void> {
  const hosting = program.command('host').description('Open a room for others to join');
  addExamples(hosting, EXAMPLES);
  await addGameCommands(hosting, games, args, (command, game) => {
    if (roomModes(game).length === 0) {
      command.allowUnknownOption().allowExcessArguments();
      command.action(() => Promise.reject(noRooms(game)));
      return;
    }
    const schema = roomSchema(game);
    addGameFlags(command, schema);
    if (takesClass(game)) {
      command.option('--class <name>', 'One of My classes, whose pupils pick their names');
    }
    if (Object.values(game.room ?? {}).some(({ staysOpen }) => staysOpen)) {
      command.option('--until <date>', 'When a self-paced room closes (default: in a week)');
    }
    addScreenFlags(addRoomFlags(command));
    command.action(() => host(games, game.id, schema, command.optsWithGlobals()));
  });
}
