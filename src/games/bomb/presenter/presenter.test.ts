import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/support/arcade.ts';
import { inOrder, pattern, words } from '../../../../test/support/words.ts';
import { describeResult } from '../../../storage/record-text.ts';
import { categorise } from '../../../storage/records.ts';
import { answerTo } from '../modules/index.ts';
import { isUnclaimed } from '../rules/assignment.ts';
import { openBomb } from './presenter.fixture.ts';

test('training explains an error at once, and offers that type, now and later', async () => {
  const game = await openBomb({ mode: 'training' });
  const { modules, rules, context } = game.view();
  const { face } = modules[0];
  expect(game.text()).not.toContain('F2');
  game.send('x');
  await game.wait(1100);
  expect(game.text()).toContain(words('bomb.lesson'));
  expect(game.scene().view.lesson.answer).toBe(answerTo(face, rules, context));
  expect(game.text()).toContain(
    `F2 ${words('bomb.train', { names: words(`bomb.${face.type}.noun`) })}`,
  );
  expect(game.shell.platform.settings.text).toContain(`"${face.type}ErrorRate": 0.2`);
  game.press('f2');
  await expect.poll(() => game.view().types).toEqual([face.type]);
});

test('the results lead to the debrief, with the medal and each error', async () => {
  const game = await openBomb({ mode: 'challenge', challenge: 'flawless' });
  expect(game.text()).toContain(`${words('bomb.award.gold')} 0:58`);
  game.send('x');
  await game.wait(25_000);
  expect(game.text()).toMatch(
    inOrder(`${words('bomb.cause')} ${words('bomb.cause.errors')}`, words('bomb.debrief')),
  );
  game.back();
  game.press('d');
  const [{ answer, why }] = game.view().debrief.mistakes;
  expect(game.text()).toMatch(
    inOrder(
      pattern('bomb.debrief.outcome', { defused: 7, isDefused: true, errors: 0 }),
      '0:58, 1:08',
      pattern('bomb.mistake.wrong', { module: 1, sent: 'x', answer }),
      why,
    ),
  );
});

test('a coordinator alone has no manual on the screen, and can save one', async () => {
  const game = await openBomb({ mode: 'coop', rules: 'ours', guide: true });
  expect(game.text()).toContain('"ours"');
  expect(game.scene().tutorial).toBeUndefined();
  game.press('f3');
  await game.wait();
  expect(game.exported()[0][1]).toContain('ours');
});

async function recordOf(game) {
  const records = await game.records('bomb');
  return categorise(records)[0].history[0];
}

test('a medal is shown in the results and kept in the record', async () => {
  const game = await openBomb({ mode: 'challenge', challenge: 'codebreaker' });
  while (game.view().status === 'ticking') {
    const { modules, tedax, rules, context } = game.view();
    const next = modules.find(isUnclaimed);
    if (next && tedax.some(({ order }) => !order)) {
      game.send(`M${next.id}:${answerTo(next.face, rules, context)}`);
    }
    await game.wait(500);
  }
  await game.wait(5000);
  expect(game.text()).toContain(words('bomb.headline.medal', { medal: 'gold' }));
  expect(await recordOf(game)).toMatchObject({ award: 'gold', score: 8 });
});

test('the results and the record give the same time, by the bomb’s clock', async () => {
  const oneJob = { modulesAtStart: 1, modulesToWin: 1, workMin: 61, workMax: 61 };
  const game = await openBomb({ mode: 'custom', ...oneJob, speed: 10 });
  const { modules, rules, context } = game.view();
  await game.wait(65);
  game.send(answerTo(modules[0].face, rules, context));
  await game.wait(9000);
  expect(game.text()).toMatch(
    new RegExp(`${words('bomb.time')} +1:01\\.[1-9].*${words('bomb.timeLeft')} +0:58\\.[1-9]`, 's'),
  );
  expect(describeResult(await recordOf(game)).values).toMatchObject({ score: 1, time: '1:01' });
});

test('the manual can be searched once the game is over, but not behind the debrief', async () => {
  const game = await openBomb({ speed: 50 });
  await game.wait(5000);
  game.back();
  game.press(...`/${words('bomb.wires.noun')}`);
  expect(game.scene().manual).toMatchObject({ query: words('bomb.wires.noun'), page: 'wires' });
  game.press('enter', 'd', '/');
  expect(game.scene().manual.query).toBeNull();
});

test('the daily game starts at once, even as a first game', async () => {
  const game = openArcade();
  await game.go('bomb/daily');
  expect(game.text()).toMatch(pattern('bomb.next', { id: 1 }));
});

test('the message line says what a command did, and how its work ended', async () => {
  const game = await openBomb({ mode: 'custom', workMin: 1, workMax: 1, valve: true, gap: 600 });
  const { modules, rules, context } = game.view();
  game.send('T2M2: X');
  const assignment = words('bomb.assignment', { effect: 'start', tedax: 2, module: 2, bench: 1 });
  expect(game.text()).toContain(words('bomb.notice.sentCommand', { assignment, instruction: 'x' }));
  await game.wait(1100);
  expect(game.text()).toContain(words('bomb.notice.wrong', { sent: 'x', id: 2 }));
  game.send(`T2M1:${answerTo(modules[0].face, rules, context)}`);
  await game.wait(1100);
  expect(game.text()).toContain(words('bomb.notice.defusedBy', { tedax: 2, id: 1 }));
  await game.wait(58_000);
  expect(game.text()).toContain(words('bomb.notice.burst', { id: 3 }));
});

test('New game asks once a module has been defused', async () => {
  const game = await openBomb({});
  expect(game.presenter().workAtStake()).toBeUndefined();
  const { modules, rules, context } = game.view();
  game.send(answerTo(modules[0].face, rules, context));
  await game.wait(20_000);
  game.press('escape', 'n');
  await game.wait();
  expect(game.menu().text).toBe(words('bomb.atStake', { defused: 1 }));
});
