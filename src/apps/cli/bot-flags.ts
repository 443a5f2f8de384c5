// The flags that `arena`, `tournament` and `env` share, and the game that they ask for.
import type { Command } from 'commander';
import { InputError, naming } from '../../engine/errors.ts';
import type { Game, MatchRequest } from '../../engine/game.ts';
import { msg } from '../../engine/messages.ts';
import { type Files, type OptionsSchema, resolveOptions } from '../../engine/options.ts';
import { readUserFile } from '../../platform/node/files.ts';
import { filesBeside } from '../../platform/node/files-beside.ts';
import { seedFrom } from '../../runtime/seed.ts';
import { type Flags, seconds, wholeNumber } from '../../ui/flags.ts';
import { givenFiles, givenOptions, narrowedTo } from './game-flags.ts';

export function arenaSchema({ options, arenaMode }: Game): OptionsSchema {
  return narrowedTo(arenaMode ? [arenaMode] : options.modes.map(({ value }) => value), options);
}

export function addMoveTimeFlag(command: Command): void {
  command.option('--move-time <seconds>', "A program's time to answer", seconds('--move-time'), 5);
}

export function addBotList(command: Command, game: Game): void {
  const bots = game.bots.map(({ name, description }) => `  ${name.padEnd(12)} ${description}`);
  command.addHelpText('after', `\nBuilt-in bots:\n${bots.join('\n')}`);
}

export function addBatchFlags(command: Command, game: Game, seedHelp: string): void {
  const cap = game.clock ? 'ticks (default: 30 minutes of play)' : 'moves (default: 100000)';
  command
    .optionsGroup('Batch:')
    .option('--games <n>', 'How many games', wholeNumber('--games', 1, 1e9), 100)
    .option('--seed <text>', seedHelp)
    .option('--cap <n>', `Stop a game after this many ${cap}`, wholeNumber('--cap', 1, 1e7))
    .option(
      '--workers <n>',
      'Games at once (default: one a core)',
      wholeNumber('--workers', 1, 256),
    );
}

async function readFiles(schema: OptionsSchema, flags: Flags): Promise<Files> {
  const files: Record<string, unknown> = {};
  for (const { field, file, settings } of givenFiles(schema, flags)) {
    const bytes = readUserFile(file, field.maxBytes);
    files[field.key] = await naming(file, () =>
      field.read(bytes, settings, { readBeside: filesBeside(file) }),
    );
  }
  return files;
}

export async function requestOf(game: Game, flags: Flags): Promise<MatchRequest> {
  const given = givenOptions(arenaSchema(game), flags);
  const options = resolveOptions(game.options, { mode: game.arenaMode, ...given });
  if (game.arenaMode && options.mode === game.options.modes[0].value) {
    throw new InputError(
      msg(
        'arena.noWinner',
        '--mode {mode} has no winner, so bots cannot be measured in it. Use --mode {other}.',
        { mode: options.mode, other: game.arenaMode },
      ),
    );
  }
  return {
    options,
    seed: seedFrom(flags.seed),
    files: await readFiles(game.options, flags),
  };
}
