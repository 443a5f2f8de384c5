// The replay viewer of a tournament's site: the web app as one plain script, which works from a
// file. It plays the replay that its page holds.

import translations from 'virtual:languages';
import type { Language } from '../../engine/messages.ts';
import { parseReplay } from '../../engine/replay.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { FrameLoop } from '../../platform/browser/frame-loop.ts';
import { loadPolyfills } from '../../platform/browser/polyfills/load.ts';
import { runJob, type SpawnJobThread } from '../../runtime/worker-jobs.ts';
import { setLanguage } from '../../ui/language.ts';
import type { LanguageSource } from '../../ui/languages.ts';
import { createPageShell, draw } from '../web/page.tsx';
import './viewer.css';

/** A page from a file cannot start a worker. */
const runJobsHere: SpawnJobThread = (onReply, onCrash) => ({
  postMessage: (task) => {
    BUILT_IN_GAMES.rules(task.game)
      .then((game) => runJob(game, task))
      .then((output) => onReply({ output }), onCrash);
  },
  terminate: () => {},
});

/** The site has one language besides English, which a script of its own has put here. */
const { siteLanguage } = self as { siteLanguage?: Language };
const languages: LanguageSource = {
  translations: translations.filter(({ tag }) => tag === siteLanguage?.tag),
  load: async () => siteLanguage?.catalogue ?? {},
};

function start(): void {
  setLanguage(siteLanguage);
  let hasLeft = false;
  const frames = new FrameLoop(() => {
    const { running, page } = shell.nav;
    // The arcade's own menus are not part of the site. A second click would abort the first's load.
    if (running) draw(shell);
    else if (page && !hasLeft) document.getElementById('back')?.click();
    hasLeft = !running && page !== undefined;
  });
  const shell = createPageShell(BUILT_IN_GAMES, frames, { spawnJobThread: runJobsHere, languages });
  const text = document.getElementById('replay')?.textContent ?? '';
  const watch = (): Promise<void> => shell.launcher.watch(parseReplay(text));
  // Back may bring this page out of the browser's cache, after its game was left.
  addEventListener('pageshow', ({ persisted }) => persisted && !shell.nav.running && watch());
  watch();
}

loadPolyfills().then(start);
