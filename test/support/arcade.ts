import { onTestFinished, vi } from 'vitest';
import { InputError } from '../../src/engine/errors.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
import { takeOrders } from '../../src/runtime/worker-jobs.ts';
import { Arcade } from '../../src/ui/shell/arcade.ts';
import { Cells } from '../../src/ui/terminal/cells.ts';
import { Screen } from '../../src/ui/terminal/screen.ts';
import { Surface } from '../../src/ui/terminal/surface.ts';

export function memoryStore(text) {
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

export function memoryShelf() {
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
  server: 'nowhere:',
  tickets: { hold: () => {}, claim: () => undefined },
  startServer: () => Promise.reject(new InputError('There is no network.')),
};

function fakeJobThread(onReply) {
  const take = takeOrders((id) => BUILT_IN_GAMES.rules(id), onReply);
  return { post: (order) => take(structuredClone(order)), terminate: () => {} };
}

function fakePlatform(painters, heard, shelf) {
  return {
    kind: 'terminal',
    settings: memoryStore(),
    shelf,
    rooms: NO_ROOMS,
    exportFile: vi.fn(() => 'Saved'),
    speaker: { available: () => true, play: (tune) => heard.push(tune), loop: () => {} },
    spawnJobThread: fakeJobThread,
    loadPainter: async (id) => painters.set(id, await BUILT_IN_GAMES.get(id).terminal()),
    after: (ms, callback) => {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    },
    redraw: () => {},
    quit: vi.fn(),
  };
}

function readNoFile(path) {
  throw new InputError(`There is no file ${path}.`);
}

/** The whole terminal arcade in memory, on a clock that moves only in `wait`. */
export function openArcade(shelf = memoryShelf()) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const [painters, heard] = [new Map(), []];
  const arcade = new Arcade(BUILT_IN_GAMES, fakePlatform(painters, heard, shelf));
  const screen = new Screen(arcade, (id) => painters.get(id)(), readNoFile);
  onTestFinished(() => {
    arcade.session?.close();
    vi.useRealTimers();
  });
  const paint = ({ width = 80, height = 24, colours = 'true', ascii = false } = {}) => {
    const cells = new Cells(width, height);
    screen.paint(new Surface(cells, { colours, ascii }));
    return cells;
  };
  const mouse = (phase, x, y, button) => screen.handle({ kind: 'mouse', phase, x, y, button });
  paint();
  return {
    arcade,
    heard,
    shelf,
    paint,
    mouse,
    text: (look) => paint(look).lines().join('\n'),
    view: () => arcade.session.driver.view(),
    scene: () => arcade.session.presenter.scene(),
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

/** Presses the button whose label starts so. */
export async function choose({ arcade, wait }, label) {
  await arcade.attempt(arcade.menu().items.find((item) => item.label?.startsWith(label)).run);
  await wait();
}

/** As `openArcade`, already in a game. `files` holds what file options would have read. */
export async function openGame(id, { options = {}, seed = 'test', files = {} } = {}) {
  const opened = openArcade();
  const cabinet = await opened.arcade.cabinet(id);
  for (const [key, content] of Object.entries(files))
    cabinet.files.set(key, { name: key, content });
  await opened.arcade.launcher.play(cabinet, cabinet.optionsFrom(options), { seed });
  opened.paint();
  return opened;
}
