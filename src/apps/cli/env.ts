import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { type Flags, wholeNumber } from '../../ui/flags.ts';
import type { Games, Manifest } from '../../ui/manifest.ts';
import { arenaSchema, requestOf } from './bot-flags.ts';
import { addExamples } from './examples.ts';
import { addGameCommands } from './game-commands.ts';
import { addGameFlags } from './game-flags.ts';

const EXAMPLES = {
  'env appman': 'Then type {"type":"reset"}',
  'env maze --fog --cap 500': 'Races of at most 500 steps',
};

async function run(game: Game, manifest: Manifest, flags: Flags): Promise<void> {
  const { serveEnv } = await import('../env/serve.ts');
  const training = await manifest.training?.();
  await serveEnv({ game, training, request: await requestOf(game, flags), cap: Number(flags.cap) });
}

function defineCommand(command: Command, game: Game, manifest: Manifest): void {
  addGameFlags(command, arenaSchema(game));
  command
    .option('--cap <n>', 'The most steps in an episode', wholeNumber('--cap', 1, 1e6), 10_000)
    .action(() => run(game, manifest, command.optsWithGlobals()));
}

export async function addEnvCommand(
  program: Command,
  games: Games,
  args: readonly string[],
): Promise<void> {
  const env = program
    .command('env')
    .description('Let a program reset, step, save and restore a game, in JSON lines')
    .usage('<game> [options]');
  addExamples(env, EXAMPLES);
  await addGameCommands(env, games, args, defineCommand);
}
