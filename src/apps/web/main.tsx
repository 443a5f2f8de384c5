// The web app: gives the shell a browser's storage, sound and workers, and draws it with Preact.

import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { FrameLoop } from '../../platform/browser/frame-loop.ts';
import { loadPolyfills } from '../../platform/browser/polyfills/load.ts';
import { asGameFault } from '../../runtime/outside/faults.ts';
import type { OutsideModule } from '../../runtime/outside/rules.ts';
import { Registry } from '../../runtime/registry.ts';
import type { SpawnJobThread } from '../../runtime/worker-jobs.ts';
import type { Games } from '../../ui/manifest.ts';
import type { Shell } from '../../ui/shell/services.ts';
import { windowTitle } from '../../ui/web/shell/app.tsx';
import { listenToDrops } from '../../ui/web/shell/files.ts';
import { LANGUAGES, speakPreferred } from './language.ts';
import { outsideModules } from './outside-modules.ts';
import { createPageShell, draw } from './page.tsx';
import { Router } from './router.ts';

const spawnJobThread: SpawnJobThread = (onReply, onCrash) => {
  const worker = new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = () =>
    onCrash(new InputError(msg('job.notStarted', 'The solver could not start. Reload the page.')));
  return worker;
};

async function gamesWith(modules: OutsideModule[]): Promise<Games> {
  if (modules.length === 0) return BUILT_IN_GAMES;
  const { loadForPage } = await import('../../ui/plain/manifest.ts');
  const outside = await Promise.all(modules.map(loadForPage));
  return new Registry([...BUILT_IN_GAMES.manifests, ...outside]);
}

/** An outside game may throw from a key, a frame, a timer or a job. Only that game ends. */
function listenToFaults({ nav }: Shell, modules: OutsideModule[]): void {
  const handle = (event: Event, error: unknown): void => {
    const fault = asGameFault(error, modules);
    if (!fault) return;
    event.preventDefault();
    nav.fail(fault);
  };
  addEventListener('error', (event) => handle(event, event.error));
  addEventListener('unhandledrejection', (event) => handle(event, event.reason));
}

async function start(): Promise<void> {
  const modules = await outsideModules(new URL('.', location.href));
  const frames = new FrameLoop(() => {
    router.sync();
    draw(shell);
    const title = windowTitle(shell.nav);
    if (document.title !== title) document.title = title;
  });
  const own = { spawnJobThread, sharesMemory: self.crossOriginIsolated, languages: LANGUAGES };
  const shell = createPageShell(await gamesWith(modules), frames, own);
  const router = new Router(shell);
  listenToDrops(shell);
  listenToFaults(shell, modules);
  const problem = await speakPreferred(shell);
  addEventListener('popstate', () => router.follow());
  await router.follow();
  if (problem) shell.nav.warn(problem);
}

// Not awaited: a chunk that it loads may import from this one, and each would wait for the other.
loadPolyfills().then(start);
// Absent on plain HTTP, where play works but offline use cannot.
navigator.serviceWorker?.register('./sw.js').catch(() => {});
