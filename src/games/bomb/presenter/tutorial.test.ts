import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/support/arcade.ts';
import { pattern, words } from '../../../../test/support/words.ts';
import { answerTo } from '../modules/index.ts';
import { isUnclaimed } from '../rules/assignment.ts';
import { openBomb } from './presenter.fixture.ts';

function nextAnswer({ modules, rules, context }) {
  const next = modules.find(isUnclaimed);
  return next && answerTo(next.face, rules, context);
}

test('a first game teaches one module with the clock stopped, and then sets a record', async () => {
  const game = openArcade();
  await game.play('bomb');
  game.press('escape');
  await game.wait(1000);
  game.press('escape');
  await game.wait(200_000);
  const answer = nextAnswer(game.scene().view);
  expect(game.text()).toMatch(pattern('bomb.tutorial.press', { answer, presses: answer.length }));
  expect(game.text()).toContain(words('bomb.clock.practice'));
  game.press(...answer, 'p');
  expect(game.text()).toContain(words('bomb.tutorial.erase', { answer }));
  game.press('backspace');
  expect(game.text()).toContain(words('bomb.tutorial.send'));
  game.press('enter');
  expect(game.text()).toContain(words('bomb.tutorial.watch'));
  await game.wait(10_000);
  expect(game.text()).toContain(words('bomb.tutorial.done'));
  expect(game.view()).toMatchObject({ secondsPlayed: 0, defused: 0 });

  game.press('enter');
  expect(game.scene().view).toMatchObject({ secondsLeft: 120, modulesToWin: 6 });
  while (game.view().status === 'ticking') {
    game.press('delete', ...(nextAnswer(game.view()) ?? ''), 'enter');
    await game.wait(1000);
  }
  await game.wait(5000);
  expect(game.text()).toContain(words('results.newBest'));
  expect(await game.records('bomb')).toMatchObject([{ won: true, marks: [] }]);

  game.press('enter');
  await game.wait(1000);
  expect(game.scene().tutorial).toBeUndefined();
  expect(game.view().status).toBe('ticking');
});

test('a mistake on the practice bomb is tried again, and counts for nothing', async () => {
  const game = await openBomb({ guide: true });
  game.send('x');
  await game.wait(4000);
  expect(game.scene()).toMatchObject({ tutorial: 'press', view: { errors: 1 } });
  game.send('T9:p');
  expect(game.line()).toBe('T9:p');
  game.press('f2');
  expect(game.scene()).toMatchObject({ tutorial: undefined, line: '', view: { errors: 0 } });
  expect(game.settings('bomb-memory')).toEqual({});
});

test('the practice bomb goes by the rule seed, and ends when its option is turned off', async () => {
  const game = await openBomb({ guide: true, rules: 'otter' });
  expect(game.scene().view.rules).toEqual(game.view().rules);
  game.setOptions({ guide: false });
  game.press('p');
  await game.wait(1050);
  expect(game.scene().view.secondsPlayed).toBe(1);
});
