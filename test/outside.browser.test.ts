// Outside games in Chromium, served by the packed package.
import { expect, onTestFinished } from 'vitest';
import { browserTest, DESKTOP, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { scratchFolder } from './support/cli.ts';
import {
  BREAKS_IN_THE_MIDDLE,
  installPacked,
  MARKET,
  NOUGHTS,
  ownModule,
} from './support/outside.ts';
import { create } from './support/rooms.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

async function serve(modules, options) {
  const server = await startServer(
    modules.flatMap((module) => ['--game', module]),
    options,
  );
  onTestFinished(() => server.stop());
  return server;
}

const button = (page, name) => page.getByRole('button', { name });
const goTo = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);

browserTest('Hunch brings its own board and styles, and market gets a plain one', async () => {
  const binary = installPacked(scratchFolder());
  const { url } = await serve(['tickcade/examples/hunch', MARKET], { binary });
  const page = await openPage(`${url}/#/hunch?seed=example`, PHONE);
  await page.getByRole('slider').fill('91');
  expect(await page.locator('.hunch').evaluate((board) => getComputedStyle(board).display)).toBe(
    'grid',
  );
  await button(page, 'Guess').tap();
  await page.getByText('It is 91!').waitFor();

  await goTo(page, 'market');
  // The house's job sets the price, on a worker.
  await page.getByText('price 42').waitFor();
  await page.getByText('<b>Pears</b>').waitFor();
  await expectAccessible(page);
  await page.getByRole('textbox').fill('{"type":"buy","amount":5}');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: words('plain.won') }).waitFor();
});

browserTest('a phone taps the grid in a room', async () => {
  const { url } = await serve([NOUGHTS]);
  const host = await create(url, { game: 'noughts-3', name: 'Ada' });
  const page = await openPage(`${url}/#/join/${host.lobby.code}`, PHONE);
  await page.getByRole('textbox').last().fill('Bo');
  await page.locator('.primary').tap();
  await page.getByText('Ada').first().waitFor();
  host.host({ type: 'start' });
  await page.getByText(words('plain.waiting', { names: 'Ada' })).waitFor();
  host.act({ x: 0, y: 0 });
  await button(page, 'Mark x 2, y 1').waitFor();
  await expectAccessible(page);
  await button(page, 'Mark x 2, y 1').tap();
  await expect.poll(() => host.view.board[1][2]).toBe('O');
});

const COUNTER = `import { click, h, useState } from 'tickcade/ui';
function Counter() {
  const [count, setCount] = useState(0);
  if (count === 2) throw new Error('Two');
  return h('button', { onClick: () => setCount(count + 1) }, 'Count ' + count);
}
export const Board = ({ scene, point }) => h('div', null, h(Counter, {}),
  h('button', { onClick: () => click(point, { action: { type: 'mark', x: 2, y: 0 } }) }, 'Moves ' + scene.view.moves));`;

browserTest('a fault ends one game at its title page, and blames its module', async () => {
  const painted = ownModule(
    `{ id: 'painted', rules: () => ({ ...noughts, id: 'painted' }), web: async () => (await import('./board.mjs')).Board }`,
    { 'board.mjs': COUNTER },
  );
  const blind = ownModule(`{ ...hunch, presenter: async () => {
    const ui = await hunch.presenter();
    return { ...ui, present: (session) => ({ ...ui.present(session), scene: () => oops }) };
  } }`);
  const { url } = await serve([ownModule(BREAKS_IN_THE_MIDDLE), painted, blind]);
  const page = await openPage(`${url}/#/noughts-3`);
  const blamed = (member) =>
    page.getByText(pattern('outside.fault', { source: 'own.mjs', member })).waitFor();
  await button(page, 'Mark x 1, y 1').click();
  await blamed('act');
  await goTo(page, 'hunch');
  await blamed('scene');
  await goTo(page, 'painted');
  for (const name of ['Moves 0', 'Count 0']) await button(page, name).click();
  await button(page, 'Moves 1').waitFor();
  await button(page, 'Count 1').click();
  await blamed('web');
  expect(await page.locator('.play').count()).toBe(0);
});

browserTest('a stored page learns of the games of a server that was started again', async () => {
  const first = await serve([]);
  const page = await openPage(`${first.url}/`, { ...DESKTOP, serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await first.stop();
  const again = await startServer(['--port', new URL(first.url).port, '--game', NOUGHTS]);
  onTestFinished(() => again.stop());
  await page.reload();
  await button(page, /^Noughts 3/).waitFor();
});
