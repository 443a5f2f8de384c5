import { describe, expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { checkConformance } from '../../../engine/conformance.ts';
import { botController, playOut, requestFor } from '../../../engine/headless.ts';
import { parseReplay, toReplay, verifyReplay } from '../../../engine/replay.ts';
import { FIXES } from '../levels/fixes.fixture.ts';
import { LEVELS } from '../levels/index.ts';
import { play } from './game.fixture.ts';
import { locks } from './game.ts';
import { offersIn } from './offers.ts';
import { practice } from './progress.ts';

const RACE = 'shared n = 0\nmutex m\nthread a * 2 { n = n + 1 }\nfinal assert(n == 2)';
const SAFE = 'shared n = 0\nthread a { n = 1 }\nfinal assert(n == 1)';
const levelOf = (options, seed) => locks.setup(requestFor(locks, { options, seed })).level;

test('conforms, with levels and with a file', async () => {
  expect(await checkConformance(locks, { options: { level: 'random' }, games: 4 })).toEqual([]);
  expect(await checkConformance(locks, { files: { file: RACE }, games: 1 })).toEqual([]);
});

describe('breaking', () => {
  test('a run that ends well can be started again, at no cost', async () => {
    const game = await play('lost-update');
    game.step(0, 0, 1, 1);
    expect(game.view()).toMatchObject({ phase: 'break', moves: [] });
    expect(game.result()).toEqual({ won: false, score: 0 });
    game.act({ type: 'restart' });
    game.step(0, 0);
    game.act({ type: 'undo' });
    game.step(1, 0, 1);
    expect(game.view().machine.shared).toEqual([{ name: 'errors', value: 1 }]);
    expect(game.result()).toEqual({ won: true, score: 100 });
  });

  test('the shortest break counts, even after stepping back from it', async () => {
    const game = await play('torn-position');
    game.step(1, 0, 0, 0, 0, 1, 1);
    expect(game.result().score).toBe(90);
    game.act({ type: 'restart' });
    expect(game.view()).toMatchObject({ phase: 'break', brokenIn: 7 });
    game.breakIt();
    expect(game.result().score).toBe(100);
  });

  test('the player chooses whom a signal wakes', async () => {
    const game = await play('wrong-waiter');
    game.step(0, 0, 0, 1, 1, 1, 2, 2);
    expect(game.view().moves).toEqual([0, 1].map((wakes) => ({ thread: 2, wakes })));
    expect(game.act({ type: 'step', thread: 2 }).id).toBe('locks.refuse.whichWaiter');
    expect(game.act({ type: 'step', thread: 0 }).id).toBe('locks.refuse.stuck');
    expect(game.act({ type: 'step', thread: 3 }).id).toBe('locks.refuse.noThread');
    game.act({ type: 'step', thread: 2, wakes: 1 });
    expect(game.view().machine.conds[0].waiting).toEqual([0]);
  });

  test('only the mode "break" ends at the fault', async () => {
    for (const mode of ['course', 'break']) {
      const game = await play('live-wire', mode);
      game.step(1, 1);
      expect(game.match.isOver).toBe(mode === 'break');
    }
  });

  test.each(LEVELS)('the bot breaks $id at par, even if it joins a spoilt run', async ({ id }) => {
    const { match, request, act, view } = await play(id, 'break');
    act({ type: 'step', ...view().moves.at(-1) });
    await playOut(match, request, botController(locks.bots[0], match), { cap: 50 });
    expect(match.results()).toEqual([{ won: true, score: 100 }]);
  });
});

describe('fixing', () => {
  async function fixing(what) {
    const game = await play(what);
    await game.fix();
    return game;
  }

  test.each([
    ['order', 'one-bench', ['swap', 'tedax', 'assert', 'busy = 1']],
    ['order', 'one-bench', ['swap', 'tedax', 'lock', 'busy = 0']],
    ['order', 'stolen-module', ['swap', 'tedax', '}', 'assert']],
    ['block', 'merged-signals', ['swap', 'display', 'dirty = 0', '}']],
    ['same', 'one-bench', ['swap', 'tedax', 'lock', 'lock']],
    ['notIf', 'one-bench', ['loop', 'tedax', 'await']],
    ['else', `${RACE}\nthread b { if (n) { } else { n = n } }`, ['loop', 'b', 'if']],
  ])('refuses an edit: %s', async (why, what, edit) => {
    expect((await fixing(what)).edit(edit).id).toBe(`locks.refuse.${why}`);
  });

  test('edits are limited, and undoing one gives it back', async () => {
    const game = await fixing('lost-update');
    const { program } = game.view();
    const insert = () => game.edit(['insert', 'tedax', 'lock(m)']);
    expect([insert(), insert(), insert()]).toEqual([undefined, undefined, undefined]);
    expect(game.view().finding).toBeNull();
    expect(insert().id).toBe('locks.refuse.edits');
    game.act({ type: 'undo' });
    expect(insert()).toBeUndefined();
    game.act({ type: 'restart' });
    expect(game.view().program).toBe(program);
  });

  test('only the house gives a verdict, and its schedule must be real', async () => {
    const game = await fixing('lost-update');
    game.act({ type: 'check' });
    const proved = { type: 'checked', verdict: 'safe', schedule: [], states: 1, objection: null };
    expect(game.act(proved).id).toBe('locks.refuse.notNow');
    const madeUp = { ...proved, verdict: 'assertion', schedule: [{ thread: 5 }] };
    expect(game.asHouse(madeUp).id).toBe('locks.refuse.finding');
  });

  test('a replay holds its program, and plays even if its level has gone', async () => {
    const game = await play('peterson');
    await game.fix(...FIXES.peterson);
    game.match.setup.level = 'gone';
    const text = JSON.stringify(toReplay(game.match, game.request.options));
    const { match } = verifyReplay(locks, parseReplay(text));
    expect(match.results()).toEqual([{ won: true, score: 200 }]);
  });
});

describe('a file', () => {
  const { read } = locks.options.fields.find(({ key }) => key === 'file');

  test('is read as Windows saves it, and a mistake is placed', async () => {
    const saved = Buffer.from(`\uFEFF${RACE.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect((await play(await read(saved))).view().original).toBe(
      (await play(RACE)).view().original,
    );
    await expect(read(Buffer.from('thread a {\n  n = 1\n}'))).rejects.toMatchObject({ line: 2 });
  });

  test('that is safe is said to be, and can still be stepped through', async () => {
    const game = await play(SAFE);
    expect(game.view().inspection.verdict).toBe('safe');
    game.step(0);
    expect(game.match.isOver).toBe(false);
    const forBots = await play(SAFE, 'break');
    expect([forBots.match.isOver, forBots.result().won]).toEqual([true, false]);
  });

  test('that is stuck from the start is broken in no steps', async () => {
    const game = await play('thread a { await(0) }');
    expect(game.view()).toMatchObject({ phase: 'broken', brokenIn: 0 });
  });

  test('offers the calls on what it declares, or what its comments name', () => {
    expect(offersIn(`${RACE}\nbarrier b = 2`)).toEqual(['lock(m)', 'unlock(m)', 'arrive(b)']);
    expect(offersIn(`// Offer: await(n>0);\n${RACE}`)).toEqual(['await(n > 0)']);
    for (const offer of ['n = 2', 'lock(m); unlock(m)', '', '} thread b { lock(m)']) {
      expect(() => offersIn(`${RACE}\n// offer: ${offer}`)).toThrow(words('locks.error.offer'));
    }
    expect(() => offersIn(`${RACE}\n// offer: lock(q)`)).toThrow(/5.*11.*q/);
  });
});

describe('choosing a level', () => {
  test('by number or name', () => {
    expect(levelOf({ level: 7 })).toBe('philosophers');
    expect(levelOf({ level: 'Peterson' })).toBe('peterson');
    for (const level of [0, 19, 'seven']) expect(() => levelOf({ level })).toThrow('18');
  });

  test('with no progress, the course starts at 1 and an arena draws by seed', () => {
    const seeds = Array.from({ length: 150 }, (_, seed) => String(seed));
    expect(new Set(seeds.map((seed) => levelOf({}, seed)))).toEqual(new Set(['live-wire']));
    expect(new Set(seeds.map((seed) => levelOf({ mode: 'break' }, seed))).size).toBe(18);
  });

  test('progress keeps the best of each part, and leads to the next unfinished level', async () => {
    const memory = { 'lost-update.edits': 'junk' };
    const next = (options) => practice.recall(requestFor(locks, { options }), memory).level;
    const game = await play('live-wire');
    const note = () => Object.assign(memory, practice.note(game.view(), memory));
    game.breakIt();
    note();
    expect([next({}), next({ mode: 'break' })]).toEqual(['live-wire', 'lost-update']);
    await game.fix(...FIXES['live-wire']);
    expect(note()).toMatchObject({ 'live-wire.steps': 2, 'live-wire.edits': 1 });
    expect(practice.note({ ...game.view(), brokenIn: 3 }, memory)).toBeUndefined();
    expect([next({}), next({ level: 5 })]).toEqual(['lost-update', undefined]);
  });
});
