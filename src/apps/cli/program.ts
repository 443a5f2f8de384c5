import { Command } from 'commander';
import { version } from '../../../package.json';
import { InputError } from '../../engine/errors.ts';
import { english, msg } from '../../engine/messages.ts';
import { unknownName } from '../../engine/suggestions.ts';
import { quoted } from '../../engine/text.ts';
import type { Flags } from '../../ui/flags.ts';
import type { Games } from '../../ui/manifest.ts';
import { TAGLINE } from '../../ui/widgets/logo.ts';
import { addArenaCommand } from './arena.ts';
import { addBackupCommands } from './backup.ts';
import { commandLine } from './command-line.ts';
import { addEnvCommand } from './env.ts';
import { addExamples } from './examples.ts';
import { addGameCommands } from './game-commands.ts';
import { addGameFlags } from './game-flags.ts';
import { addHostCommand } from './host.ts';
import { addJoinCommand } from './join.ts';
import { TAGS } from './language.ts';
import { addScreenFlags, addStartFlags, hasTerminal, openMenu, playGame } from './play.ts';
import { addReplayCommand } from './replay.ts';
import { addScoresCommand } from './scores.ts';
import { addServeCommand } from './serve.ts';
import { addTournamentCommand } from './tournament.ts';
import { writeUsageError } from './usage-errors.ts';

const HELP_WORDS = ['help', '--help', '-h'];
const EXAMPLES = {
  '': 'Open the menu',
  'mines --size expert': 'Go straight into a game',
  'bomb --help': "List a game's options and commands",
  'serve --lan': 'Let the phones on your network play',
  'host quiz --lan': 'Open a room, with a QR code',
  'arena mines --exec "python3 bot.py"': 'Measure a bot of your own',
  'maze solve picture.png': 'Solve a maze from a file',
};

/** Playing takes none, so a stray word is most likely a mistyped command. */
function refuseArguments(game: Command): void {
  const [stray] = game.args;
  if (stray === undefined) return;
  const known = game.commands.map((command) => command.name());
  const values = { game: game.name() };
  if (known.length > 0)
    throw unknownName(msg('name.command', '{game} command', values), stray, known);
  throw new InputError(
    msg('cli.strayWord', '{word} was not expected here. See "tickcade {game} --help".', {
      ...values,
      word: quoted(stray),
    }),
  );
}

function addPlayCommands(program: Command, games: Games, args: readonly string[]): Promise<void> {
  return addGameCommands(program, games, args, async (command, game, manifest) => {
    const { id, examples = {}, commands } = manifest;
    // A game's own commands may bring file readers with them, which playing does not need.
    const next = args[args.indexOf(id) + 1] ?? '--';
    if (!next.startsWith('--') || args.some((arg) => HELP_WORDS.includes(arg))) {
      (await commands?.())?.(command, commandLine);
    }
    addExamples(command, examples);
    addGameFlags(command, game.options);
    addScreenFlags(addStartFlags(command)).allowExcessArguments();
    command.action(() => {
      refuseArguments(command);
      return playGame(games, id, command.optsWithGlobals());
    });
  });
}

export async function createProgram(games: Games, args: readonly string[]): Promise<Command> {
  const program = new Command('tickcade')
    .description(english(TAGLINE))
    .version(version, '-V, --version', 'Print the version')
    .helpOption('-h, --help', 'Print this help')
    .helpCommand('help [command]', "Print a command's help")
    .option('--game <module>', 'Add a game from a file or a package, for any command. Repeatable')
    .option('--lang <tag>', `The language, for any command: ${TAGS.join(', ')}`)
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({ outputError: writeUsageError });
  addScreenFlags(addExamples(program, EXAMPLES));
  await addPlayCommands(program, games, args);
  await addArenaCommand(program, games, args);
  await addEnvCommand(program, games, args);
  await addTournamentCommand(program, games, args);
  await addHostCommand(program, games, args);
  addJoinCommand(program, games);
  await addServeCommand(program, games, args);
  addReplayCommand(program, games);
  addScoresCommand(program, games);
  addBackupCommands(program);
  // With an action of its own, a program would take a mistyped game for an argument.
  const namesCommand = program.parseOptions([...args]).operands.length > 0;
  if (!namesCommand) {
    program.action((flags: Flags) =>
      hasTerminal() ? openMenu(games, flags) : program.outputHelp(),
    );
  }
  return program;
}
