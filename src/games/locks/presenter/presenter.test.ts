import { describe, expect, test } from 'vitest';
import { choose, openArcade } from '../../../../test/support/arcade.ts';
import { pattern, words } from '../../../../test/support/words.ts';
import { LEVELS } from '../levels/index.ts';
import { RUNS } from '../real/index.ts';
import { STEP_MS } from './playback-screen.ts';
import { breakIt, clickOn, openLevel, openProgram } from './presenter.fixture.ts';
import { EFFECTS } from './sounds.ts';
import { STAGINGS } from './stagings.ts';

const marked = ({ lines }) => {
  const { text, span } = lines.find(({ next }) => next);
  return `${text.slice(0, span.from)}[${text.slice(span.from, span.to)}]${text.slice(span.to)}`;
};
const rows = (game, body = 0) => game.view().bodies[body].rows.map(({ text }) => text);
const piece = (game, key) => game.scene().stage.find((each) => each.key === key);

async function fixing(level) {
  const game = await openLevel(level);
  breakIt(game);
  game.press('enter');
  return game;
}

async function proved() {
  const game = await fixing('lost-update');
  game.setPreferences({ effects: true });
  game.press('1', 'down', '2', 'enter');
  await game.wait(2000);
  return game;
}

describe('breaking', () => {
  test('a read and a write are two steps, and stepping back takes one away', async () => {
    const game = await openLevel('lost-update');
    expect(marked(game.scene().threads[0])).toBe('errors = [errors] + 1');
    game.press('1');
    expect(marked(game.scene().threads[0])).toBe('[errors =] errors + 1');
    expect(game.scene().threads[0]).toMatchObject({
      step: words('locks.step.write', { name: 'errors', value: 1 }),
      notes: [words('locks.note.read', { value: 0 })],
    });
    expect(piece(game, 'thread 0').says).toBe('0');
    game.press('1');
    expect(game.scene().shared[0]).toMatchObject({ name: 'errors', value: '1', changed: true });
    game.press('u');
    expect(game.scene().shared[0]).toMatchObject({ value: '0', changed: false });
  });

  test('marks each read of a line in turn', async () => {
    const game = await openProgram('shared x = 1\nshared xx = 2\nthread a { x = xx + x * x }');
    const marks = [0, 1, 2, 3].map(() => {
      const mark = marked(game.scene().threads[0]);
      game.press('space');
      return mark;
    });
    expect(marks).toEqual([
      'x = [xx] + x * x',
      'x = xx + [x] * x',
      'x = xx + x * [x]',
      '[x =] xx + x * x',
    ]);
  });

  test('a click on a column or on an actor steps that thread', async () => {
    const game = await openLevel('lost-update');
    clickOn(game, 'errors + 1');
    clickOn(game, 'tedax 1');
    expect(game.scene().trail).toEqual([0, 1]);
  });

  test('a run that ends well offers to start again', async () => {
    const game = await openLevel('lost-update');
    game.press('1', '1', '2', '2');
    expect(game.scene().banner.text).toBe(words('locks.break.wentWell'));
    game.press('enter');
    expect(game.scene().trail).toEqual([]);
  });

  test('the player chooses whom a signal wakes, and can think again', async () => {
    const game = await openLevel('wrong-waiter');
    const wakeable = () => game.scene().threads.map((thread) => thread.wakeable);
    game.press(...'111222333');
    expect(wakeable()).toEqual([true, true, false]);
    game.press('3');
    expect(wakeable()).toEqual([false, false, false]);
    game.press('3', '2');
    expect(game.view().schedule.slice(8)).toEqual([{ thread: 2, wakes: 1 }]);
  });

  test.each([
    ['philosophers', ['plato fork2', 'hypatia fork3', 'kant fork1']],
    ['help-key', ['help key == 1', 'keyboard screen']],
    ['wrong-waiter', ['tedax 0 c', 'tedax 1 c']],
    ['kept-semaphore', []],
  ])('the circle of %s', async (level, links) => {
    const game = await openLevel(level);
    breakIt(game);
    expect(game.scene().circle.map(({ name, wants }) => `${name} ${wants}`)).toEqual(links);
  });

  test('a hint takes the place of the sentences, and costs the record', async () => {
    const game = await openLevel('live-wire');
    game.press('i');
    expect(game.scene().text).toContain(words('locks.level.liveWire.breakHint'));
    expect(game.marks()).toContain('hints');
  });
});

describe('the stage', () => {
  test('every level has its own', () => {
    expect([...STAGINGS.keys()].sort()).toEqual(LEVELS.map(({ id }) => id).sort());
  });

  test('two tedax meet at the bench', async () => {
    const game = await openLevel('one-bench');
    const gap = () => piece(game, 'thread 1').x - piece(game, 'thread 0').x;
    const atFirst = gap();
    breakIt(game);
    expect(gap()).toBeLessThan(atFirst / 2);
    expect(piece(game, 'bench').sprite).toBe('blast');
  });

  test('half a position is inside the wall', async () => {
    const game = await openLevel('torn-position');
    breakIt(game);
    expect(piece(game, 'drawn').x).toBe(piece(game, 'wall').x);
  });

  test('a thread that has ended still has the token', async () => {
    const game = await openLevel('kept-semaphore');
    breakIt(game);
    expect(game.scene().threads[0].notes).toEqual([words('locks.note.holds', { name: 'maze' })]);
    expect(piece(game, 'maze').colour).toBe(piece(game, 'thread 0').colour);
  });
});

describe('fixing', () => {
  test('a second Enter does not check a program that is unchanged', async () => {
    const game = await fixing('lost-update');
    game.press('enter');
    expect(game.view()).toMatchObject({ phase: 'fix', finding: null });
  });

  test('puts in an offer by taps, in either order', async () => {
    const game = await fixing('lost-update');
    for (const text of [' unlock(m)', '···', 'errors + 1', '[1]']) clickOn(game, text);
    expect(rows(game)).toEqual(['lock(m)', 'errors = errors + 1', 'unlock(m)']);
    expect(game.scene().columns[0].lines.map(({ edited }) => edited)).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('swaps by keys, and undoes', async () => {
    const game = await fixing('opposite-orders');
    game.press('right', 'space', 'down', 'space');
    expect(rows(game, 1).slice(0, 2)).toEqual(['lock(bench)', 'lock(module)']);
    game.press('u');
    expect(rows(game, 1).slice(0, 2)).toEqual(['lock(module)', 'lock(bench)']);
  });

  test('turns if into while', async () => {
    const game = await fixing('stolen-module');
    game.press('down', 'w');
    expect(rows(game)[1]).toBe('while (jobs == 0) {');
    game.press('u');
    clickOn(game, '[while]');
    expect(rows(game)[1]).toBe('while (jobs == 0) {');
  });

  test('plays the schedule that still breaks it, until a key takes over', async () => {
    const game = await fixing('lost-update');
    game.press('1', 'enter');
    await game.wait(STEP_MS + 50);
    expect(game.scene()).toMatchObject({ kind: 'schedule', steppable: false, trail: [0] });
    game.press('left');
    await game.wait(10 * STEP_MS);
    expect(game.scene().trail).toEqual([]);
    game.press('right', 'right', 'right');
    expect(game.scene().banner.text).toBe(words('locks.fault.alone', { name: 'tedax 1' }));
    game.press('enter');
    expect(game.scene()).toMatchObject({ kind: 'fix', editable: true });
  });

  test('a double press of Enter does not skip the lesson', async () => {
    const game = await fixing('live-wire');
    game.press('right', '1', 'enter');
    await game.wait(200);
    game.press('enter');
    expect(game.scene()).toMatchObject({ kind: 'fix', banner: { tone: 'good' } });
  });

  test('asks before another level replaces edits', async () => {
    const game = await fixing('lost-update');
    game.press('1', 'l', 'down', 'enter');
    await game.wait();
    expect(game.view().level).toBe('lost-update');
    expect(game.text()).toContain(words('locks.atStake').slice(0, 20));
  });

  test('the proof and the lesson stay in sight', async () => {
    const game = await proved();
    const { states } = game.view().finding;
    expect(game.menu()).toBeUndefined();
    expect(game.scene()).toMatchObject({
      banner: { text: words('locks.fix.proved', { states }) },
      text: words('locks.level.lostUpdate.after'),
      main: { id: 'real' },
    });
    expect(game.heard).toContain(EFFECTS.fixed);
  });
});

describe('after the fix', () => {
  test('with no shared memory it says so, runs random schedules, and leads on', async () => {
    const game = await proved();
    game.press('enter');
    expect(game.scene()).toMatchObject({ text: words('locks.real.noMemory'), tallies: [] });
    game.press('enter');
    expect(game.scene().main).toBeUndefined();
    await game.wait(1000);
    const [broken, fixed] = game.scene().tallies;
    // Whoever reads first, the other reads next in half of all random schedules.
    expect(broken.faults / RUNS).toBeCloseTo(0.5, 1);
    const marks = (mark) => game.text().split(mark).length - 1;
    expect(marks('✗') / (marks('✗') + marks('•'))).toBeCloseTo(0.25, 1);
    expect(fixed).toMatchObject({ faults: 0, share: 1, outcome: words('locks.real.none') });
    expect(game.scene().main.id).toBe('next');
    game.press('enter');
    await game.wait();
    expect(game.view().level).toBe('torn-position');
  });

  test('the list shows progress, and starts a level', async () => {
    const game = await proved();
    game.press('x');
    await game.wait();
    breakIt(game);
    game.press('l');
    const { title, levels } = game.scene();
    expect(title).toBe(words('locks.levels.title', { fixed: 1, count: LEVELS.length }));
    expect(levels.slice(0, 3)).toMatchObject([
      { progress: 'new', starred: false },
      { progress: 'fixed', starred: true },
      { progress: 'broken', starred: false, selected: true },
    ]);
    game.press('enter');
    expect(game.view().phase).toBe('broken');
    game.press('l');
    clickOn(game, words('locks.level.philosophers.title'));
    await game.wait();
    expect(game.view().level).toBe('philosophers');
  });

  test('the title page leads to the list', async () => {
    const arcade = openArcade();
    await arcade.go('locks/menu');
    await choose(arcade, words('locks.command.levels'));
    expect(arcade.scene().kind).toBe('levels');
  });

  test('when only breaking, the next level is the main button', async () => {
    const game = await openLevel('live-wire', { mode: 'break' });
    breakIt(game);
    expect(game.scene().main.id).toBe('next');
  });
});

test('a safe program of your own says so, and can still be run', async () => {
  const game = await openProgram('shared x = 0\nthread a { x = 1 }');
  expect(game.scene().text).toMatch(pattern('locks.own.safe'));
  game.press('r', 'enter');
  await game.wait(1000);
  expect(game.scene().tallies).toMatchObject([{ name: words('locks.ownProgram'), faults: 0 }]);
});
