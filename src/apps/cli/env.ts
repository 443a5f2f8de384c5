import type { Command } from 'commander';
import { english } from '../../engine/messages.ts';
import { type Flags, wholeNumber } from '../../ui/flags.ts';
import type { Games, Manifest } from '../../ui/manifest.ts';
import { arenaSchema, requestOf } from './arena.ts';
import { addExamples } from './examples.ts';
import { addGameFlags } from './game-flags.ts';

const EXAMPLES = {
  'env appman': 'Then type {"type":"reset"}',
  'env maze --fog --cap 500': 'Races of at most 500 steps',
};

async function run(manifest: Manifest, flags: Flags): Promise<void> {
  const { serveEnv } = await import('../env/serve.ts');
  const game = await manifest.rules();
  const training = await manifest.training?.();
  await serveEnv({ game, training, request: await requestOf(game, flags), cap: Number(flags.cap) });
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
  if (!args.includes('env')) return;
  for (const manifest of games.manifests) {
    const command = env.command(manifest.id).description(english(manifest.card.blurb));
    if (!args.includes(manifest.id)) continue;
    addGameFlags(command, arenaSchema(await manifest.rules()));
    command
      .option('--cap <n>', 'The most steps in an episode', wholeNumber('--cap', 1, 1e6), 10_000)
      .action(() => run(manifest, command.optsWithGlobals()));
  }
}
