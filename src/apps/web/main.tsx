// The web app: gives the shell a browser's storage, sound and workers, and draws it with Preact.

import 'virtual:palette.css';
import { render } from 'preact';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { databaseStore } from '../../platform/browser/database-store.ts';
import { FrameLoop } from '../../platform/browser/frame-loop.ts';
import { webRooms } from '../../platform/browser/rooms.ts';
import { WebSpeaker } from '../../platform/browser/speaker.ts';
import { asGameFault } from '../../runtime/outside/faults.ts';
import type { OutsideModule } from '../../runtime/outside/rules.ts';
import { Registry } from '../../runtime/registry.ts';
import type { SpawnJobThread } from '../../runtime/worker-jobs.ts';
import type { SettingsStore } from '../../storage/settings.ts';
import { t } from '../../ui/language.ts';
import type { Games } from '../../ui/manifest.ts';
import type { Shell } from '../../ui/shell/services.ts';
import { createShell } from '../../ui/shell/shell.ts';
import { App, windowTitle } from '../../ui/web/shell/app.tsx';
import { listenToDrops } from '../../ui/web/shell/files.ts';
import { listenToKeys } from '../../ui/web/shell/keyboard.ts';
import { outsideModules } from './outside-modules.ts';
import { Router } from './router.ts';

const SETTINGS_KEY = 'tickcade.settings';

const settings: SettingsStore = {
  read: () => localStorage.getItem(SETTINGS_KEY) ?? undefined,
  write: (text) => localStorage.setItem(SETTINGS_KEY, text),
  setAside: () => {
    const name = `${SETTINGS_KEY}.damaged-${Date.now()}`;
    localStorage.setItem(name, localStorage.getItem(SETTINGS_KEY) ?? '');
    localStorage.removeItem(SETTINGS_KEY);
    return name;
  },
};

const spawnJobThread: SpawnJobThread = (onReply, onCrash) => {
  const worker = new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = () =>
    onCrash(new InputError(msg('job.notStarted', 'The solver could not start. Reload the page.')));
  return worker;
};

function exportFile(name: string, content: string | Uint8Array): string {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return t('file.downloaded', 'Downloaded as {name}', { name });
}

const prefersLight = matchMedia('(prefers-color-scheme: light)');

function draw({ nav, preferences }: Shell): void {
  const chosen = preferences.values.theme;
  const systemTheme = prefersLight.matches ? 'light' : 'dark';
  const theme = chosen === 'auto' ? systemTheme : chosen;
  const { dataset } = document.documentElement;
  if (dataset.theme !== theme) dataset.theme = theme;
  const title = windowTitle(nav);
  if (document.title !== title) document.title = title;
  render(<App nav={nav} />, document.getElementById('app') ?? document.body);
}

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
  });
  const shell = createShell(await gamesWith(modules), {
    kind: 'web',
    settings,
    store: databaseStore(),
    exportFile,
    rooms: webRooms(),
    speaker: new WebSpeaker(),
    spawnJobThread,
    after: (ms, callback) => frames.after(ms, callback),
    redraw: () => frames.redraw(),
  });
  const { nav } = shell;
  const router = new Router(shell);
  listenToKeys(nav);
  listenToDrops(shell);
  listenToFaults(shell, modules);
  addEventListener('popstate', () => router.follow());
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && !nav.running?.context.unstoppable) nav.pause();
  });
  addEventListener('pagehide', () => nav.running?.context.interrupted?.());
  prefersLight.addEventListener('change', () => frames.redraw());
  router.follow();
}

// Not awaited: a chunk that it loads may import from this one, and each would wait for the other.
start();
// Absent on plain HTTP, where play works but offline use cannot.
navigator.serviceWorker?.register('./sw.js').catch(() => {});
