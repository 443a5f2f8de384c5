import { BUILT_IN_GAMES } from '../../games/index.ts';
import { sharedOutsideModules } from '../../platform/node/threads.ts';
import { Registry } from '../../runtime/registry.ts';

let games: Promise<Registry> | undefined;

async function loadGames(): Promise<Registry> {
  const modules = sharedOutsideModules();
  if (modules.length === 0) return BUILT_IN_GAMES;
  const { registerModuleHooks } = await import('../../platform/node/outside-modules.ts');
  await registerModuleHooks();
  const { lazyRules } = await import('../../runtime/outside/rules.ts');
  return new Registry([...BUILT_IN_GAMES.manifests, ...modules.map(lazyRules)]);
}

/** Every worker thread in Node gets its games from here. */
export function gamesOfThisThread(): Promise<Registry> {
  games ??= loadGames();
  return games;
}
