import { expect, onTestFinished, vi } from 'vitest';
import { InputError } from '../../src/engine/errors.ts';
import { Random } from '../../src/engine/random.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
import { inlineThread } from '../../src/runtime/thread-pool.fixture.ts';
import { runJob } from '../../src/runtime/worker-jobs.ts';
import { setLanguage, translate } from '../../src/ui/language.ts';
import { createShell } from '../../src/ui/shell/shell.ts';
import { Cells } from '../../src/ui/terminal/cells.ts';
import { Screen } from '../../src/ui/terminal/screen.ts';
import { Surface } from '../../src/ui/terminal/surface.ts';
import { LANGUAGES } from './languages.ts';

export function memorySettings(text) {
  return {
    text,
    read() {
      return this.text;
    },
    write(newText) {
      this.text = newText;
    },
    setAside() {
      [this.aside, this.text] = [this.text, undefined];
      return 'aside';
    },
  };
}

export function memoryStore() {
  const texts = new Map();
  const namesIn = (folder) => [...texts.keys()].filter((key) => key.startsWith(`${folder}/`));
  return {
    texts,
    list: async (folder) => namesIn(folder).map((key) => key.split('/')[1]),
    read: async (folder, name) => texts.get(`${folder}/${name}`),
    write: async (folder, name, text) => texts.set(`${folder}/${name}`, text),
    remove: async (folder, name) => texts.delete(`${folder}/${name}`),
  };
}

const NO_ROOMS = {
  transport: async () => (await import('../../src/platform/network/room-transport.ts')).transport,
  server: 'nowhere:',
  tickets: {
    hold: () => {},
    claim: () => undefined,
    readRecent: () => undefined,
    writeRecent: () => {},
  },
  startServer: () => Promise.reject(new InputError('There is no network.')),
};

const fakeJobThread = inlineThread(async (task) =>
  runJob(await BUILT_IN_GAMES.rules(task.game), task),
);

function fakePlatform(heard, store, settings) {
  return {
    kind: 'terminal',
    settings: memorySettings(settings),
    store,
    languages: LANGUAGES,
    rooms: NO_ROOMS,
    exportFile: vi.fn(() => 'Saved'),
    speaker: { available: () => true, play: (tune) => heard.push(tune), loop: () => {} },
    spawnJobThread: fakeJobThread,

    after: (ms, callback) => {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    },
    redraw: () => {},
    boardSize: () => ({ width: 80, height: 21 }),
    quit: vi.fn(),
  };
}

function readNoFile(path) {
  throw new InputError(`There is no file ${path}.`);
}

/** A test gets the same new games at every run, so none is over early by chance. */
function seedByTestName() {
  if (vi.isMockFunction(Math.random)) return;
  const random = new Random(expect.getState().currentTestName);
  const seeded = vi.spyOn(Math, 'random').mockImplementation(() => random.below(2 ** 30) / 2 ** 30);
  onTestFinished(() => seeded.mockRestore());
}

/** The whole terminal shell in memory, on a clock that moves only in `wait`. */
export function openArcade(store = memoryStore(), games = BUILT_IN_GAMES, settings = undefined) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  seedByTestName();
  const heard = [];
  const shell = createShell(games, fakePlatform(heard, store, settings));
  const { nav } = shell;
  const screen = new Screen(nav, readNoFile);
  onTestFinished(() => {
    nav.running?.close();
    vi.useRealTimers();
    // Random keys may have chosen one.
    setLanguage(undefined);
  });
  const paint = ({ width = 80, height = 24, colours = 'true', ascii = false } = {}) => {
    const cells = new Cells(width, height);
    screen.shown(screen.paint(new Surface(cells, { colours, ascii })));
    return cells;
  };
  const mouse = (phase, x, y, button) => screen.handle({ kind: 'mouse', phase, x, y, button });
  paint();
  return {
    shell,
    nav,
    screen,
    heard,
    store,
    paint,
    mouse,
    text: (look) => paint(look).lines().join('\n'),
    view: () => nav.running.driver.view(),
    scene: () => nav.running.presenter.scene(),
    presenter: () => nav.running.presenter,
    driver: () => nav.running.driver,
    options: () => nav.running.options,
    setOptions: (changes) => nav.running.setOptions(changes),
    point: (pointer) => nav.running.point(pointer),
    /** The match of a solo game, secrets and all. */
    match: () => nav.running.context.parts.match,
    replay: () => nav.running.context.replay(),
    marks: () => [...nav.running.context.marks],
    watch: (replay) => shell.launcher.watch(replay),
    /** Starts a game. `files` holds what file options would have read. */
    async play(id, { options = {}, seed, files = {} } = {}) {
      const loaded = await shell.games.load(id);
      for (const [key, content] of Object.entries(files)) {
        loaded.files.set(key, { name: key, content });
      }
      await shell.launcher.play(loaded, loaded.optionsFrom(options), { seed });
    },
    go: (path) => nav.go(path),
    back: () => nav.back(),
    menu: () => nav.menu(),
    error: () => nav.error && translate(nav.error),
    setPreferences: (changes) => shell.preferences.set(changes),
    settings: (section) => shell.settings.section(section),
    records: async (id) => (await shell.storage.records(id)).records,
    /** The name and the content of each file that the player was handed. */
    exported: () => shell.platform.exportFile.mock.calls,
    press(...keys) {
      for (const key of keys) screen.handle({ kind: 'key', key });
    },
    paste: (text) => screen.handle({ kind: 'paste', text }),
    /** At a cell of the frame last painted. */
    click(x, y, button = 'left') {
      mouse('press', x, y, button);
      mouse('release', x, y, button);
    },
    /** Lets time pass, and jobs finish. */
    wait: (ms = 0) => vi.advanceTimersByTimeAsync(ms),
  };
}

/** Presses the button whose label starts with a text, or matches a pattern. */
export async function choose({ nav, wait }, wanted) {
  const fits = ({ label = '' }) => wanted.test?.(label) ?? label.startsWith(wanted);
  await nav.attempt(nav.menu().items.find(fits).run);
  await wait();
}

/** As `openArcade`, already in a game. */
export async function openGame(id, { seed = 'test', ...start } = {}) {
  const opened = openArcade();
  await opened.play(id, { seed, ...start });
  opened.paint();
  return opened;
}
