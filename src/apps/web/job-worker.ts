import { BUILT_IN_GAMES } from '../../games/index.ts';
import { loadPolyfills } from '../../platform/browser/polyfills/load.ts';
import { Registry } from '../../runtime/registry.ts';
import { serveTasks } from '../../runtime/thread-pool.ts';
import { type JobTask, runJob } from '../../runtime/worker-jobs.ts';
import { outsideModules } from './outside-modules.ts';

const polyfills = loadPolyfills();
let outsideGames: Promise<Registry> | undefined;

async function loadOutsideGames(): Promise<Registry> {
  const { lazyRules } = await import('../../runtime/outside/rules.ts');
  // This script lies in assets/.
  return new Registry((await outsideModules(new URL('..', location.href))).map(lazyRules));
}

async function gamesWith(id: string): Promise<Registry> {
  if (BUILT_IN_GAMES.find(id)) return BUILT_IN_GAMES;
  outsideGames ??= loadOutsideGames();
  return outsideGames;
}

serveTasks(self, async (task: JobTask) => {
  await polyfills;
  const games = await gamesWith(task.game);
  return runJob(await games.rules(task.game), task);
});
