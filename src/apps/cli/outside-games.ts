// Adds the games that `--game` names to the built-in ones, and refuses those that would get in
// the way of something else. This file is loaded only if the flag is given.

import type { Command } from 'commander';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { flagName } from '../../engine/options.ts';
import { quoted } from '../../engine/text.ts';
import { findModule, registerModuleHooks } from '../../platform/node/outside-modules.ts';
import { shareOutsideModules } from '../../platform/node/threads.ts';
import { type OutsideModule, refusal } from '../../runtime/outside/rules.ts';
import { Registry } from '../../runtime/registry.ts';
import type { Games, Manifest } from '../../ui/manifest.ts';
import { SHELL_PATHS } from '../../ui/pages/routes.ts';
import { loadManifest } from '../../ui/plain/manifest.ts';
import { createProgram } from './program.ts';

const ID = /^[a-z\d]+(-[a-z\d]+)*$/;
const LONGEST_ID = 32;
/** Each game's settings are stored under its id, beside these. */
const SETTINGS_SECTION = /^(general|rooms|constructor|.*-memory)$/;

function idProblem(id: string, commands: string[], loaded: OutsideModule[]): Text | undefined {
  const values = { id: quoted(id) };
  if (!ID.test(id) || id.length > LONGEST_ID) {
    return msg(
      'outside.badId',
      '{id} cannot be an id. Use up to {most} small letters and digits, with hyphens between them.',
      { ...values, most: LONGEST_ID },
    );
  }
  const other = loaded.find((module) => module.id === id)?.source;
  if (other)
    return msg('outside.idOfModule', 'The id {id} is taken by {other}.', { ...values, other });
  if (![...commands, ...SHELL_PATHS].includes(id) && !SETTINGS_SECTION.test(id)) return undefined;
  return msg('outside.idTaken', 'Tickcade itself uses the id {id}. Choose another.', values);
}

/** The flags that a game's options stand among, found by making its commands without them. */
async function flagsAround(manifest: Manifest, game: Game, commands: string[]): Promise<string[]> {
  const bare = { ...game, options: { ...game.options, fields: [] } };
  const games = new Registry([{ ...manifest, commands: undefined, rules: async () => bare }]);
  // A tournament renames the options that would collide with its flags.
  const named = commands.filter((name) => name !== 'tournament');
  const program = await createProgram(games, [...named, game.id]);
  const all = program.commands.flatMap((command): Command[] => [command, ...command.commands]);
  const own = all.filter((command) => command.name() === game.id);
  return [
    'help',
    ...[program, ...own].flatMap(({ options }) => options.map((flag) => flag.name())),
  ];
}

async function optionProblem(manifest: Manifest, commands: string[]): Promise<Text | undefined> {
  const game = await manifest.rules();
  const taken = new Set(await flagsAround(manifest, game, commands));
  for (const { key, kind } of game.options.fields) {
    const flags = kind === 'toggle' ? [flagName(key), `no-${flagName(key)}`] : [flagName(key)];
    const flag = flags.find((name) => taken.has(name));
    if (flag) {
      const values = { key: quoted(key), flag };
      return msg('outside.flagTaken', 'The option {key} needs --{flag}, which is taken.', values);
    }
    for (const name of flags) taken.add(name);
  }
  return undefined;
}

/** Throws `InputError`, which names the module. */
export async function withOutsideGames(builtIn: Games, named: readonly string[]): Promise<Games> {
  if (named.some((module) => module === '' || module.startsWith('--'))) {
    throw new InputError(msg('outside.noModule', '--game needs a file or a package.'));
  }
  await registerModuleHooks();
  const program = await createProgram(builtIn, []);
  const commands = program.commands.map((command) => command.name());
  const manifests = [...builtIn.manifests];
  const loaded: OutsideModule[] = [];
  for (const module of named.map(findModule)) {
    if (loaded.some(({ url }) => url === module.url)) continue;
    const manifest = await loadManifest(module, 'terminal');
    const problem =
      idProblem(manifest.id, commands, loaded) ?? (await optionProblem(manifest, commands));
    if (problem) throw refusal(module.source, problem);
    manifests.push(manifest);
    loaded.push({ ...module, id: manifest.id });
  }
  shareOutsideModules(loaded);
  return new Registry(manifests);
}
