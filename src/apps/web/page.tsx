// The shell in a page, for the web app and a tournament's viewer: its storage, sound, keys and drawing.

import 'virtual:palette.css';
import { render } from 'preact';
import { databaseStore } from '../../platform/browser/database-store.ts';
import type { FrameLoop } from '../../platform/browser/frame-loop.ts';
import { webRooms } from '../../platform/browser/rooms.ts';
import { WebSpeaker } from '../../platform/browser/speaker.ts';
import type { SettingsStore } from '../../storage/settings.ts';
import { t } from '../../ui/language.ts';
import { currentTag } from '../../ui/languages.ts';
import type { Games } from '../../ui/manifest.ts';
import type { Platform } from '../../ui/shell/platform.ts';
import type { Shell } from '../../ui/shell/services.ts';
import { createShell } from '../../ui/shell/shell.ts';
import { App } from '../../ui/web/shell/app.tsx';
import { dropDoubleTaps } from '../../ui/web/shell/double-tap.ts';
import { expectedBoard } from '../../ui/web/shell/expected-board.ts';
import { listenToKeys } from '../../ui/web/shell/keyboard.ts';

const PREFERS_LIGHT = '(prefers-color-scheme: light)';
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

function exportFile(name: string, content: string | Uint8Array): string {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return t('file.downloaded', 'Downloaded as {name}', { name });
}

export function draw({ nav, preferences }: Shell): void {
  const chosen = preferences.values.theme;
  const systemTheme = matchMedia(PREFERS_LIGHT).matches ? 'light' : 'dark';
  const theme = chosen === 'auto' ? systemTheme : chosen;
  const root = document.documentElement;
  const { dataset } = root;
  if (root.lang !== currentTag()) root.lang = currentTag();
  if (dataset.theme !== theme) dataset.theme = theme;
  render(<App nav={nav} />, document.getElementById('app') ?? document.body);
}

export function createPageShell(
  games: Games,
  frames: FrameLoop,
  own: Pick<Platform, 'spawnJobThread' | 'sharesMemory' | 'languages'>,
): Shell {
  const shell = createShell(games, {
    kind: 'web',
    settings,
    store: databaseStore(),
    exportFile,
    rooms: webRooms(),
    speaker: new WebSpeaker(),
    ...own,
    after: (ms, callback) => frames.after(ms, callback),
    redraw: () => frames.redraw(),
    boardSize: () => expectedBoard(innerWidth, innerHeight),
  });
  const { nav } = shell;
  listenToKeys(nav);
  dropDoubleTaps(() => nav.page ?? nav.running);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && !nav.running?.context.unstoppable) nav.pause();
  });
  addEventListener('pagehide', () => nav.running?.context.interrupted?.());
  matchMedia(PREFERS_LIGHT).addEventListener('change', () => frames.redraw());
  return shell;
}
