import { expect, test } from 'vitest';
import { openArcade, openGame } from '../../../../test/support/arcade.ts';
import { categorise, describeResult } from '../../../ui/archive/records.ts';
import { bomb } from '../game.ts';
import { answerTo } from '../modules/index.ts';
import { isUnclaimed } from '../plan.ts';

async function open(options) {
  const game = await openGame('bomb', { options: { guide: false, ...options } });
  return { ...game, enter: (line) => game.press(...line, 'enter') };
}

test.each(bomb.options.modes)('$value fits 80×24', async ({ value: mode }) => {
  const game = await open({ mode, difficulty: 'hard' });
  const { tedax, benches, modules } = game.view();
  const tags = (prefix, parts) => parts.map(({ id }) => `${prefix}${id}`);
  const strengths = tedax.map((one) => one.strengths.join(' '));
  const wanted = [...tags('T', tedax), ...tags('B', benches), ...tags('M', modules), ...strengths];
  expect([...wanted, 'Command'].filter((part) => !game.text().includes(part))).toEqual([]);
});

test('training explains an error at once, and offers that type, now and later', async () => {
  const game = await open({ mode: 'training' });
  const { modules, rules, context } = game.view();
  const { face } = modules[0];
  expect(game.text()).not.toContain('F2');
  game.enter('x');
  await game.wait(1100);
  expect(game.text()).toContain('Why that was wrong');
  expect(game.scene().view.lesson.answer).toBe(answerTo(face, rules, context));
  expect(game.text()).toContain(`F2 Train ${face.type}`);
  expect(game.arcade.platform.settings.text).toContain(`"${face.type}ErrorRate": 0.2`);
  game.press('f2');
  await expect.poll(() => game.view().types).toEqual([face.type]);
});

test('the results lead to the debrief, with the medal and each error', async () => {
  const game = await open({ mode: 'challenge', challenge: 'flawless' });
  expect(game.text()).toContain('Gold 0:58');
  game.enter('x');
  await game.wait(25_000);
  expect(game.text()).toContain('Debrief');
  game.arcade.back();
  game.press('d');
  const [{ answer, why }] = game.view().debrief.mistakes;
  for (const part of ['7 modules in', 'None (gold 0:58', `needed ${answer}`, why.slice(0, 30)]) {
    expect(game.text()).toContain(part);
  }
});

test('a coordinator alone has no manual on the screen, and can save one', async () => {
  const game = await open({ mode: 'coop', rules: 'ours', guide: true });
  expect(game.text()).toContain('"ours"');
  expect(game.text()).not.toMatch(/manual says|Try /);
  game.press('f3');
  await game.wait();
  expect(game.arcade.platform.exportFile.mock.calls[0][1]).toContain('ours');
});

async function recordOf(game) {
  const { records } = await game.arcade.archive.records('bomb');
  return categorise(records)[0].history[0];
}

test('a medal is shown in the results and kept in the record', async () => {
  const game = await open({ mode: 'challenge', challenge: 'codebreaker' });
  while (game.view().status === 'ticking') {
    const { modules, tedax, rules, context } = game.view();
    const next = modules.find(isUnclaimed);
    if (next && tedax.some(({ order }) => !order)) {
      game.enter(`M${next.id}:${answerTo(next.face, rules, context)}`);
    }
    await game.wait(500);
  }
  await game.wait(5000);
  expect(game.text()).toContain('Gold medal');
  expect(describeResult(await recordOf(game))).toMatch(/^Gold, score 8/);
});

test.each([true, false])('with the guide %s, so is the mark for hints', async (guide) => {
  const game = await open({ guide, speed: 50 });
  await game.wait(10_000);
  expect((await recordOf(game)).marks.includes('hints')).toBe(guide);
});

test('the daily game gives no answer, even as a first game', async () => {
  const game = openArcade();
  await game.arcade.go('bomb/daily');
  expect(game.text()).toContain('Next is M1');
});

test.each([
  ['stays after a game that was only watched', '', true],
  ['goes off after a game that was played', 'p', false],
])('the guide %s', async (_, line, guide) => {
  const game = await open({ guide: true, speed: 50 });
  game.enter(line);
  await game.wait(10_000);
  expect(game.view().status).not.toBe('ticking');
  expect(game.arcade.session.options.guide).toBe(guide);
});
