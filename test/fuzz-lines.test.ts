// Short input that is typed, or that a program sends.
import { expect, onTestFinished, test } from 'vitest';
import { BotFault } from '../src/apps/arena/bot-process.ts';
import { LookAhead } from '../src/apps/arena/look-ahead.ts';
import { Session } from '../src/apps/env/session.ts';
import { InputError } from '../src/engine/errors.ts';
import { requestFor, startMatch } from '../src/engine/headless.ts';
import { format, msg } from '../src/engine/messages.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { DAY_MS, OPEN_DAYS } from '../src/rooms/protocol.ts';
import { nearestTag } from '../src/ui/languages.ts';
import { closingDateOf } from '../src/ui/pages/rooms/closing-date.ts';
import { fuzz } from './support/mutate.ts';
import { ACTIONS } from './support/sample-actions.ts';
import { startServer } from './support/server.ts';

test('closing dates', () => {
  const soon = new Date(Date.now() + 9 * DAY_MS);
  const samples = [
    soon.toISOString().slice(0, 16),
    soon.toLocaleDateString('fr', { dateStyle: 'full' }),
    `${soon.getMonth() + 1}月${soon.getDate()}日下午五点半`,
    'in 3 days at 5pm',
    'daqui a 2 semanas',
    '下周五',
  ];
  return fuzz(samples, 150, (typed) => {
    const daysAway = (closingDateOf(typed) - Date.now()) / DAY_MS;
    expect(daysAway).toBeGreaterThan(0);
    expect(daysAway).toBeLessThan(OPEN_DAYS.most + 1);
  });
});

test('language tags', () => {
  const known = ['en', 'pt-BR', 'fr', 'zh-CN'];
  return fuzz(['pt_PT.UTF-8', 'zh-Hans-CN', 'fr@euro'], 300, (wanted) => {
    expect([...known, undefined]).toContain(nearestTag(wanted, known));
  });
});

test("an outside game's catalogue", () => {
  const message = msg('own', '{count} left for {name}', { count: 2, name: 'Ada' });
  const own = '{count, plural, =0 {Rien} one {# reste} other {# restent}} pour {name}';
  return fuzz([{ own }], 500, (catalogue) => {
    const text = format(message, { tag: 'fr', catalogue: { ...catalogue } });
    expect(text).not.toMatch(/undefined|\[object/);
  });
});

test('requests to the routes of a server', async () => {
  const { url, stop, said } = await startServer();
  onTestFinished(() => stop());
  const post = async (route, request) => {
    const body = JSON.stringify(request);
    const response = await fetch(`${url}/rooms${route}`, { method: 'POST', body });
    const answer = await response.json();
    expect(response.status).toBeLessThan(500);
    if (!response.ok) throw new InputError(answer.error);
    return answer;
  };
  const room = { version: 1, game: 'quiz', name: 'Ada', watch: true, options: { mode: 'party' } };
  const { code, token } = await post('', room);
  const requests = {
    [`/${code}/files`]: {
      version: 1,
      token,
      files: {},
      fileNames: { bank: 'a.csv' },
      options: room.options,
    },
    [`/${code}`]: { version: 1, name: 'Bo', picks: true, needsClass: false, linkKey: 'a' },
    '': room,
  };
  for (const [route, request] of Object.entries(requests)) {
    await fuzz([request], 50, (sent) => post(route, sent));
  }
  expect(said()).not.toMatch(/fault|Error/);
});

async function arenaGame(id) {
  const game = await BUILT_IN_GAMES.rules(id);
  return { game, request: requestFor(game, { options: { mode: game.arenaMode }, seed: 'fuzz' }) };
}

test.each(BUILT_IN_GAMES.ids)('requests to an environment of %s', async (id) => {
  const training = await BUILT_IN_GAMES.get(id).training?.();
  const session = await Session.open({ ...(await arenaGame(id)), training, cap: 20 });
  const ask = async (request) => JSON.parse(await session.answer(JSON.stringify(request)));
  await ask({ type: 'reset' });
  const { saved } = await ask({ type: 'save' });
  const samples = [
    { type: 'reset', env: 0, seed: 7 },
    { type: 'step', env: 0, action: ACTIONS[id] },
    { type: 'restore', env: 1, saved },
    { type: 'replay', env: 0 },
    ...(training ? [{ type: 'batch', moves: [1, { seed: 'a' }, { saved }] }] : []),
  ];
  await fuzz(samples, 150, async (request) => {
    const { error } = await ask(request ?? null);
    if (error) throw new InputError(error);
  });
});

test('requests to look ahead', async () => {
  const { game, request } = await arenaGame('appman');
  const match = startMatch(game, request);
  const lookAhead = new LookAhead(match, request);
  const turn = { number: 1, seat: 0, view: match.observe(0) };
  const line = { simulate: [[ACTIONS.appman, ACTIONS.appman], []], seed: 3, view: ['score'] };
  await fuzz([line], 200, async (sent) => {
    const outcomes = await lookAhead.outcomes(sent, turn, Infinity).catch((error) => {
      throw error instanceof BotFault ? new InputError(error.message) : error;
    });
    expect(outcomes).toHaveLength(sent.simulate.length);
  });
});
