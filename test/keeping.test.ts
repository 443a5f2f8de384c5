import { describe, expect, test, vi } from 'vitest';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { translate } from '../src/ui/language.ts';
import { choose, openArcade, openGame } from './support/arcade.ts';
import { playOn, underWay } from './support/under-way.ts';
import { inOrder, pattern, words } from './support/words.ts';

const IDS = BUILT_IN_GAMES.ids;

const stored = async ({ shell }) => (await shell.storage.records()).records;

describe.each(IDS)('%s', (id) => {
  test('carries on exactly where it was left', async () => {
    const first = await underWay(id, 6, { seed: 'kept' });
    first.press('escape');
    const left = { view: structuredClone(first.view()), marks: ['chosenSeed'] };
    await first.shell.nav.go('');
    const second = openArcade(first.store);
    await second.shell.nav.go('');
    await choose(second, pattern('menu.continue'));
    expect(second.view()).toEqual(left.view);
    await second.shell.nav.go('');
    await second.wait();
    await second.shell.storage.refresh();
    expect(second.shell.storage.saves).toHaveLength(1);
    const { progress } = await second.shell.storage.load(second.shell.storage.saves[0]);
    expect(progress.marks).toEqual(left.marks);
  });

  test('can be watched as the bot plays it, stepped back, and taken over', async () => {
    const opened = openArcade();
    const { shell, press, wait, view, text } = opened;
    await shell.nav.go(`${id}/bot`);
    await wait(3000);
    press('right');
    const [now, reason] = [structuredClone(view()), shell.nav.running.message().text];
    expect(text()).toContain(words('replay.takeOver'));
    press('home');
    expect(view()).not.toEqual(now);
    expect(shell.nav.running.message()?.text).not.toBe(reason);
    press('.', '.');
    // A level of Locks can be over in two moves.
    if (opened.driver().timeline.match.isOver) press(',');
    const taken = structuredClone(view());
    press('t');
    await wait();
    expect(shell.nav.running.context.watching).toBeUndefined();
    expect(view()).toEqual(taken);
  });

  test('has a daily game that is the same for everyone', async () => {
    const games = [];
    for (const _ of [1, 2]) {
      const opened = openArcade();
      await opened.shell.nav.go(`${id}/daily`);
      await playOn(opened, 4);
      games.push(JSON.stringify(opened.view()));
    }
    expect(games[0]).toBe(games[1]);
  });
});

test("a bot's reason for one answer does not stay under the next question", async () => {
  const { shell, wait } = openArcade();
  await shell.nav.go('quiz/bot');
  const note = () => shell.nav.running.context.message(shell.nav.running);
  const shown = [];
  for (let step = 0; step < 120; step++) {
    await wait(250);
    shown.push(note() ? 'x' : '-');
  }
  expect(shown.join('')).toMatch(/x-/);
});

test('a finished game becomes a record with a replay, and leaves no save', async () => {
  const opened = await underWay('maze', 500);
  await opened.wait(2000);
  expect(opened.text()).toContain(words('results.newBest'));
  const ending = structuredClone(opened.view());
  await opened.shell.nav.go('records');
  expect(opened.shell.storage.saves).toEqual([]);
  await choose(opened, pattern('records.category', { game: 'Maze' }));
  await choose(opened, words('records.best'));
  opened.press('end');
  expect(opened.view()).toEqual(ending);
});

test('a save that outlived its finished game cannot be finished twice', async () => {
  const opened = await underWay('maze');
  const { shell, store, wait } = opened;
  await wait(1000);
  const [[name, save]] = store.texts;
  await playOn(opened, 500);
  await wait();
  store.texts.set(name, save);
  await shell.nav.go('');
  await choose(opened, pattern('menu.continue'));
  expect(translate(shell.nav.error)).toBe(words('save.finished'));
  expect(shell.storage.saves).toEqual([]);
});

test('a rewind and a hint each mark the game', async () => {
  const opened = await underWay('maze');
  opened.press('escape');
  await choose(opened, words('play.rewindAtCost'));
  opened.press('left', 't');
  await opened.wait();
  await playOn(opened, 500);
  await opened.wait(2000);
  expect(opened.text()).toMatch(inOrder(words('results.noRecord'), words('records.mark.rewound')));
  await opened.shell.nav.go('');
  expect(opened.shell.storage.saves).toEqual([]);

  const mines = await underWay('mines', 0);
  mines.press('v', 'v', 'v');
  await playOn(mines, 500);
  await mines.wait();
  expect((await stored(mines))[0].marks).toEqual(['hints']);
});

test("today's seed is the daily game however it is reached, so a reload keeps it", async () => {
  const { shell, text, press } = openArcade();
  await shell.nav.go('mines/daily');
  const { loaded, options, context } = shell.nav.running;
  const seed = new URLSearchParams(context.route.split('?')[1]).get('seed');
  await shell.launcher.play(loaded, options, { seed });
  press('escape');
  expect(text()).toContain(words('game.daily'));
  await shell.launcher.play(loaded, loaded.optionsFrom({ size: 'expert' }), { seed });
  press('escape');
  expect(text()).not.toContain(words('game.daily'));
});

test.each([
  ['mines/daily', 1],
  ['mines/menu', 0],
])('New game after %s leaves %i saves, so a daily game cannot be scouted', async (path, saves) => {
  const opened = openArcade();
  const { shell, press, wait } = opened;
  await shell.nav.go(path);
  if (!shell.nav.running) await choose(opened, words('menu.start'));
  await playOn(opened, 1);
  press('escape', 'n');
  await wait();
  await shell.storage.refresh();
  expect(shell.storage.saves).toHaveLength(saves);
});

test('a game that cannot be dealt says why, and leaves nothing to continue', async () => {
  const options = { width: 2, height: 2, mines: 1, noGuess: true };
  const { shell, press, wait } = await openGame('mines', { options });
  press('space');
  await vi.waitUntil(() => wait().then(() => shell.nav.error));
  expect(shell.nav.path).toBe('mines/menu');
  expect(shell.storage.saves).toEqual([]);
});

function quizWithOwnBank() {
  const questions = [1, 2, 3].map((n) => ({
    text: `Own ${n}?`,
    choices: ['x', 'y'],
    correct: [0],
  }));
  return openGame('quiz', { files: { bank: { questions, skipped: [] } } });
}

test('a game keeps its bank when a second copy has taken its save', async () => {
  const { shell, wait } = await quizWithOwnBank();
  await wait(4000);
  await shell.storage.refresh();
  const [id] = shell.storage.saves;
  await shell.storage.discard(id);
  await wait(2000);
  expect((await shell.storage.load(id)).attachments).toHaveProperty('bank');
});

test('a resumed quiz still asks from its own bank', async () => {
  const first = await quizWithOwnBank();
  await first.wait(3000);
  await first.shell.nav.go('');
  const second = openArcade(first.store);
  await second.shell.nav.go('');
  await choose(second, pattern('menu.continue'));
  second.press('escape', 'a', 'enter');
  await second.wait(3000);
  expect(second.text()).toMatch(inOrder(words('quiz.duel.turn', { turn: 2 }), /Own \d\?/));
});

test('a full disk is reported, play goes on, and the last save is kept', async () => {
  const opened = await underWay('maze');
  const before = new Map(opened.store.texts);
  opened.store.write = vi.fn().mockRejectedValue(new Error('the disk is full'));
  await playOn(opened, 3);
  await opened.wait(1000);
  expect(opened.store.write).toHaveBeenCalled();
  await playOn(opened, 500);
  await opened.wait(2000);
  expect(opened.text()).toMatch(inOrder(words('results.notSaved'), 'the disk is full'));
  expect(opened.store.texts).toEqual(before);
});
