import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { english } from '../../engine/messages.ts';
import type { Games, Manifest } from '../../ui/manifest.ts';

/**
 * Gives `parent` a command for each game. Only one that `args` names gets its flags and its action
 * from `define`, so that the other games need not be loaded.
 */
export async function addGameCommands(
  parent: Command,
  games: Games,
  args: readonly string[],
  define: (command: Command, game: Game, manifest: Manifest) => void | Promise<void>,
): Promise<void> {
  const isSubcommand = parent.parent !== null;
  if (isSubcommand && !args.includes(parent.name())) return;
  for (const manifest of games.manifests) {
    const command = parent.command(manifest.id).description(english(manifest.card.blurb));
    if (args.includes(manifest.id)) await define(command, await manifest.rules(), manifest);
  }
}
