import { type Command, Option } from 'commander';
import type { Game } from '../../engine/game.ts';
import { flagName } from '../../engine/options.ts';
import { type Flags, seconds } from '../../ui/flags.ts';
import type { Games, Manifest } from '../../ui/manifest.ts';
import type { TournamentFlags } from '../tournament/plan.ts';
import { addBatchFlags, addBotList, addMoveTimeFlag, arenaSchema, requestOf } from './bot-flags.ts';
import { addExamples } from './examples.ts';
import { addGameCommands } from './game-commands.ts';
import { addGameFlags } from './game-flags.ts';
import { collect, refuseRepeatedFlags } from './repeated-flags.ts';

const EXAMPLES = {
  'tournament mines class --out site': 'Grade a folder of bots, and publish',
  'tournament maze class --seed-file secret.txt': 'Play the same hidden games each time',
  'tournament appman --help': "List the flags and a game's bots",
};

function addOwnFlags(command: Command, game: Game): void {
  const seedFile = new Option('--seed-file <file>', 'Read the secret from a file');
  const rankBy = new Option('--rank-by <figure>', 'What counts first').choices(['score', 'wins']);
  command
    .optionsGroup('Entries:')
    .option('--baseline <name>', 'Let a built-in bot play too. Repeatable', collect)
    .option('--wrap <command>', 'A sandbox to run each entry under. {entry} stands for its path')
    .option('--game-time <seconds>', "A program's time for a game", seconds('--game-time'), 60);
  addMoveTimeFlag(command);
  addBatchFlags(command, game, "The secret that the games' seeds are made from");
  command
    .addOption(seedFile.conflicts('seed'))
    .optionsGroup('Output:')
    .addOption(rankBy.default('score'))
    .option('--out <folder>', 'Write a static site and grades.csv')
    .option('--json', 'Print the standings as JSON');
  addBotList(command, game);
}

/** Where a game's option has one of our flags, as Mines has --wrap, it gets --game-wrap. */
function flagKey(command: Command): (key: string) => string {
  const taken = command.options.map((option) => option.name());
  return (key) =>
    taken.includes(flagName(key)) ? `game${key[0].toUpperCase()}${key.slice(1)}` : key;
}

function defineCommand(command: Command, game: Game, { card }: Manifest): void {
  addOwnFlags(command.argument('<folder>', 'Holds a file or a folder for each entry'), game);
  const keyOf = flagKey(command);
  const { modes, fields } = arenaSchema(game);
  command.optionsGroup('Game:');
  addGameFlags(command, { modes, fields: fields.map((one) => ({ ...one, key: keyOf(one.key) })) });
  refuseRepeatedFlags(command);
  command.action(async (folder: string, flags: Flags & TournamentFlags) => {
    const { planTournament } = await import('../tournament/plan.ts');
    const { runTournament } = await import('../tournament/tournament.ts');
    const own = Object.fromEntries(fields.map(({ key }) => [key, flags[keyOf(key)]]));
    const request = await requestOf(game, { ...flags, ...own, seed: undefined });
    await runTournament(game, card, planTournament(game, request, folder, flags), flags);
  });
}

export async function addTournamentCommand(
  program: Command,
  games: Games,
  args: readonly string[],
): Promise<void> {
  const tournament = program
    .command('tournament')
    .description('Grade a folder of bots on the same hidden games')
    .usage('<game> <folder> [options]');
  addExamples(tournament, EXAMPLES);
  await addGameCommands(tournament, games, args, defineCommand);
}
