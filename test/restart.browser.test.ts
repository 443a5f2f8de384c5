import { expect, onTestFinished } from 'vitest';
import { browserTest, openPage, PHONE } from './support/browser.ts';
import { scratchFolder } from './support/cli.ts';
import { redisTest, startRedis } from './support/redis.ts';
import { startServer } from './support/server.ts';
import { words } from './support/words.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const shows = (page, ...message) =>
  page
    .getByText(words(...message))
    .first()
    .waitFor();
const answer = (phone, choice) =>
  phone.locator('.quiz-choice[aria-disabled="false"]').nth(choice).tap();
/** Chromium logs each request that finds no server, or is told to try again. */
const RETRIES = /ERR_CONNECTION_|ERR_EMPTY_RESPONSE|status of 503/;

async function serve(flags, env) {
  const server = await startServer(flags, { env });
  onTestFinished(() => server.stop());
  return server;
}

/** The first phone answers before the server is killed, and the second while it is gone. */
async function rideOut(server, recover) {
  const host = await openPage(`${server.url}/#/quiz/host`, undefined, RETRIES);
  await host.getByLabel(words('option.mode')).selectOption('party');
  await press(host, words('room.hostOnly'));
  const code = await host.locator('.room-code').textContent();
  const phones = [];
  for (const name of ['Ana', 'Bo']) {
    const phone = await openPage(`${server.url}/#/join/${code}`, PHONE, RETRIES);
    await phone.getByLabel(words('room.name')).fill(name);
    await phone.keyboard.press('Enter');
    await shows(phone, 'room.lobby.waiting');
    phones.push(phone);
  }
  await press(host, words('menu.start'));
  await answer(phones[0], 0);
  await shows(phones[0], 'quiz.party.waiting');

  await server.stop();
  await shows(host, 'room.reconnecting');
  await answer(phones[1], 1);
  await shows(phones[1], 'quiz.party.sendingLetter', { letter: 'B' });
  await shows(phones[1], 'room.sendingLater');
  await recover();

  await host.getByRole('button', { name: words('quiz.host.next') }).waitFor();
  const tallies = await host.locator('.quiz-tally').allTextContents();
  expect(tallies.slice(0, 2)).toEqual(['1', '1']);
  await press(host, words('quiz.host.next'));
  await answer(phones[0], 0);
  await shows(host, 'quiz.party.answered', { answered: 1, playing: 2 });
}

browserTest('a host and phones ride out a restart untouched', async () => {
  const env = { TICKCADE_HOME: scratchFolder() };
  const server = await serve([], env);
  await rideOut(server, () => serve(['--port', new URL(server.url).port], env));
});

redisTest(
  'pages whose server is gone for good carry on at a sibling',
  async () => {
    const flags = ['--redis', (await startRedis()).url];
    const [server] = await Promise.all([serve(flags), serve(flags)]);
    await rideOut(server, () => {});
  },
  browserTest,
);
