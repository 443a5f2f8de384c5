// What one address may take. Clients are told apart by a proxy's header.
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../src/apps/server/limits.ts';
import { bankOf, question } from '../src/games/quiz/rules/quiz.fixture.ts';
import { transport } from '../src/platform/network/room-transport.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { browserTest, DESKTOP, openPage, PHONE } from './support/browser.ts';
import { scratchFolder, until } from './support/cli.ts';
import { quizBank } from './support/room-screens.ts';
import { create, join, MINES, observed } from './support/rooms.ts';
import { startServer } from './support/server.ts';
import { words } from './support/words.ts';

async function serve(args, options) {
  const server = await startServer(args, options);
  onTestFinished(() => server.stop());
  return server;
}

function post(url, content, { from, file = '' } = {}) {
  const headers = from ? { 'x-forwarded-for': from } : {};
  return new Promise((resolve, reject) => {
    const answered = async (response) =>
      resolve({ status: response.statusCode, ...(await json(response)) });
    http
      .request(url, { method: 'POST', headers }, answered)
      .on('error', reject)
      .end(`${JSON.stringify({ version: 1, ...content })}\n${file}`);
  });
}

/** Enough to outlast what the limit gives back during a test. */
function guess(url, options) {
  const wrong = () => post(`${url}/rooms/BBBBBB`, {}, options);
  return Promise.all(Array.from({ length: LIMITS.wrongCodes.burst + 20 }, wrong));
}

/** A guess is given back each second, so a few wrong ones go first. */
async function postAsGuesser(url, path, content) {
  for (const _ of [1, 2, 3, 4, 5]) await post(`${url}/rooms/BBBBBB`, {});
  return post(`${url}/${path}`, content);
}

test('after too many wrong codes, a link and a token get in, and a guess learns nothing', async () => {
  const { url } = await serve(['--behind-proxy']);
  const host = await create(url, MINES);
  const { code, linkKey } = host.lobby;
  await guess(url);
  const ask = (path, content = {}) => postAsGuesser(url, path, content);
  const refusal = await ask(`rooms/${code}`);
  expect(refusal).toMatchObject({ status: 429, error: words('server.tooManyWrongCodes') });
  expect(await ask(`rooms/${code}`, { linkKey: 'BBBBBB' })).toEqual(refusal);
  expect(await ask('rooms/BBBBBB', { linkKey })).toEqual(refusal);
  const { token } = await ask(`rooms/${code}`, { linkKey });
  expect((await ask(`rooms/${code}`, { token })).status).toBe(200);
  expect((await post(`${url}/rooms/${code}`, {}, { from: '192.0.2.2' })).status).toBe(200);
  // As the first release follows a link.
  expect((await join(`${url}/k/${linkKey}`, host, { name: 'Old' })).me.name).toBe('Old');
});

test("the server's own machine is not held up by wrong codes", async () => {
  const { url } = await serve([]);
  expect(new Set((await guess(url)).map(({ status }) => status))).toEqual(new Set([404]));
});

test('one address fills its quarter of the uploads, also past a restart, and another still uploads', async () => {
  const env = { TICKCADE_HOME: scratchFolder() };
  const { url, stop } = await serve(['--behind-proxy'], { env });
  const long = (_, index) => question(index, { explanation: 'because '.repeat(240) });
  const file = JSON.stringify(bankOf(Array.from({ length: 3400 }, long)));
  const upload = (from) =>
    post(`${url}/rooms`, { game: 'quiz', files: { bank: file.length } }, { from, file });
  const fitting = Math.floor((64 * 2 ** 20) / file.length);
  for (const _ of Array(fitting)) {
    const { status, code } = await upload('192.0.2.1');
    expect(status).toBe(200);
    // A room that nobody enters is soon closed, and its file with it.
    await observed(RoomClient.join(transport, url, code, { name: 'Ana' }));
  }
  const refusal = { status: 429, error: words('server.tooManyOwnFiles', { limit: '64 MB' }) };
  expect(await upload('192.0.2.1')).toMatchObject(refusal);
  await stop();
  await serve(['--behind-proxy', '--port', new URL(url).port], { env });
  expect(await upload('192.0.2.1')).toMatchObject(refusal);
  expect((await upload('192.0.2.2')).status).toBe(200);
});

test('one address fills its quarter of the heap, and a link and another address get in', async () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=128 --max-semi-space-size=1' };
  const { url } = await serve(['--behind-proxy'], { env });
  const first = await create(url, MINES);
  const large = { game: 'mines', options: { width: 100, height: 100, mines: 1000 } };
  const fill = async () => {
    for (let count = 0; count < 100; count++) {
      const host = await create(url, large);
      host.host({ type: 'start' });
      await until(() => host.view || host.heard.refusals.length > 0);
    }
  };
  await expect(fill()).rejects.toThrow(words('server.tooMuchMemory'));
  const { code, linkKey } = first.lobby;
  await observed(RoomClient.join(transport, url, code, { linkKey }));
  expect((await post(`${url}/rooms`, large, { from: '192.0.2.2' })).status).toBe(200);
});

test('a server with a bank says that it is no secret', async () => {
  const [open, plain] = await Promise.all([serve(['--bank', quizBank()]), serve([])]);
  await until(() => [open, plain].every(({ said }) => said().includes(words('serve.stop'))));
  const warns = ({ said }) => said().includes(words('serve.bankIsOpen'));
  expect([warns(open), warns(plain)]).toEqual([true, false]);
});

browserTest("a phone that scans the link sends the link's key", async () => {
  const { url } = await serve([]);
  const host = await create(url, MINES);
  const { code, linkKey } = host.lobby;
  const page = await openPage(`${url}/k/${linkKey}/#/join/${code}`, PHONE);
  await page.getByRole('textbox').fill('Bo');
  const sent = page.waitForRequest(`${url}/rooms/${code}`);
  await page
    .getByRole('button', { name: words('room.join') })
    .first()
    .tap();
  expect((await sent).postDataJSON()).toMatchObject({ linkKey });
  await until(() => host.lobby.members.length === 2);
});

browserTest('a stored page gets the policy of a server that was started again', async () => {
  const first = await serve([]);
  const page = await openPage(`${first.url}/`, { ...DESKTOP, serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await first.stop();
  await serve(['--port', new URL(first.url).port, '--sibling-host', 'b.test']);
  for (const path of ['/', '/index.html', '/?k=BCDFGH#/join']) {
    const response = await page.goto(first.url + path);
    expect(response.fromServiceWorker()).toBe(true);
    expect(response.headers()['content-security-policy']).toContain('ws://b.test:*');
    await page.locator('h1').first().waitFor();
  }
});
