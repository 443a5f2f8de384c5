import { type Command, Option } from 'commander';
import type { Game } from '../../engine/game.ts';
import { msg } from '../../engine/messages.ts';
import type { Flags } from '../../ui/flags.ts';
import type { Games } from '../../ui/manifest.ts';
import type { ArenaFlags } from '../arena/batch.ts';
import { addBatchFlags, addBotList, addMoveTimeFlag, arenaSchema, requestOf } from './bot-flags.ts';
import { addExamples } from './examples.ts';
import { addGameCommands } from './game-commands.ts';
import { addGameFlags } from './game-flags.ts';
import { collect, refuseRepeatedFlags } from './repeated-flags.ts';

const EXAMPLES = {
  'arena mines --games 1000': 'Measure the best built-in bot',
  'arena appman --versus random': 'Compare two bots on the same seeds',
  'arena maze --exec "python3 bot.py"': 'Let your own program play',
  'arena bomb --help': "List the flags and a game's bots",
};

const MORE_THAN_TWO = msg(
  'arena.moreThanTwo',
  'To compare more than two, use "tickcade tournament".',
);
/** Other flags may be repeated, since scripts override them in that way. */
const INSTEAD_OF_REPEATING = {
  exec: msg('arena.secondProgram', 'To compare two programs, give the second with --versus-exec.'),
  bot: msg('arena.secondBot', 'To compare two bots, give the second with --versus.'),
  versus: MORE_THAN_TWO,
  versusExec: MORE_THAN_TWO,
};

function addPlayerFlags(command: Command, game: Game): void {
  const exec = new Option('--exec <command>', 'A program to play instead. It is not sandboxed');
  const versusExec = new Option('--versus-exec <command>', 'A program to compare with');
  command
    .optionsGroup('Players:')
    .option('--bot <name>', `A built-in bot (default: ${game.bots[0].name})`)
    .addOption(exec.conflicts('bot'))
    .option('--versus <name>', 'A built-in bot to compare with, on the same seeds')
    .addOption(versusExec.conflicts('versus'))
    .option('--seat-bot <seat=name>', 'Give another seat to a built-in bot', collect)
    .option('--seat-exec <seat=command>', 'Give another seat to a program', collect);
  addMoveTimeFlag(command);
  addBotList(command, game);
}

function addOutputFlags(command: Command): void {
  command
    .optionsGroup('Output:')
    .option('--json', "Print one JSON document, with every game's result")
    .option('--save <folder>', 'Keep the replay of every game')
    .option('--trace', 'Print the lines exchanged with a program, on stderr')
    .option('--log <file>', 'Write what happens to a file or a named pipe');
}

async function run(game: Game, flags: Flags & ArenaFlags): Promise<void> {
  const { planBatch } = await import('../arena/batch.ts');
  const { runArena } = await import('../arena/arena.ts');
  await runArena(planBatch(game, await requestOf(game, flags), flags), flags.json === true);
}

function defineCommand(command: Command, game: Game): void {
  addGameFlags(command, arenaSchema(game));
  addPlayerFlags(command, game);
  addBatchFlags(command, game, 'The same seed gives the same games');
  command.option('--threads', 'Give each actor a thread of its own');
  addOutputFlags(command);
  refuseRepeatedFlags(command, INSTEAD_OF_REPEATING);
  command.action(() => run(game, command.optsWithGlobals()));
}

export async function addArenaCommand(
  program: Command,
  games: Games,
  args: readonly string[],
): Promise<void> {
  const arena = program
    .command('arena')
    .description('Let bots play many games, and measure them')
    .usage('<game> [options]');
  addExamples(arena, EXAMPLES);
  await addGameCommands(arena, games, args, defineCommand);
}
