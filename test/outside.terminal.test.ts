// Outside games in a real terminal.
import { expect, test } from 'vitest';
import { run } from './support/cli.ts';
import { BREAKS_IN_THE_MIDDLE, HUNCH, NOUGHTS, ownModule } from './support/outside.ts';
import { linkOn } from './support/room-screens.ts';
import { launch } from './support/terminal.ts';
import { inOrder, pattern, words } from './support/words.ts';

test('Hunch is played on its own screen, and leaves a record', async () => {
  const terminal = launch(['--game', HUNCH, 'hunch', '--highest', '2']);
  await terminal.waitFor('1 – 2');
  terminal.press('enter', 'enter');
  await terminal.waitFor('Found it!');
  const { stdout } = run(['--game', HUNCH, 'scores', 'hunch', '--json'], { home: terminal.home });
  expect(JSON.parse(stdout).categories).toMatchObject([{ game: 'hunch', wins: 1 }]);
});

test('two terminals take turns in a room', async () => {
  const host = launch(['--game', NOUGHTS, 'host', 'noughts-3', '--port', '0', '--name', 'Ada']);
  const link = await linkOn(host);
  const lacking = launch(['join', link, '--name', 'Cy']);
  await lacking.waitFor(pattern('outside.notAdded', { id: '"noughts-3"' }));
  const guest = launch(['join', link, '--name', 'Bo', '--game', NOUGHTS]);
  await host.waitFor('Bo');
  host.press('enter');
  await guest.waitFor(words('plain.waiting', { names: 'Ada' }));
  await host.clickOn('·');
  await host.waitFor(words('plain.waiting', { names: 'Bo' }));
  await guest.waitFor(inOrder(words('plain.turn'), words('plain.you'), 'X'));
});

test('a fault in the rules leads to the title page, and keeps the moves before it', async () => {
  const args = ['--game', ownModule(BREAKS_IN_THE_MIDDLE), 'noughts-3'];
  const terminal = launch(args);
  await terminal.waitFor(/Moves +0/);
  terminal.press('enter', 'down', 'enter');
  await terminal.waitFor(pattern('outside.fault', { source: 'own.mjs', member: 'act' }));
  terminal.press('enter');
  await terminal.waitFor(/Moves +1/);
});

const ownPresenter = (members) => `{ ...hunch, presenter: async () => {
  const ui = await hunch.presenter();
  return { ...ui, present: (session) => ({ ...ui.present(session), ${members} }) };
} }`;

test.each([
  [
    'outside.fault',
    '{ ...hunch, terminal: () => () => ({ minimumSize: () => ({ width: 9, height: 9 }), paint: () => oops }) }',
  ],
  ['outside.fault', ownPresenter('status: () => 7')],
  ['outside.strayFault', ownPresenter('changed: () => void setTimeout(() => oops)')],
])('a screen that fails leads to the title page, with %s', async (id, code) => {
  const terminal = launch(['--game', ownModule(code), 'hunch']);
  await terminal.waitFor(pattern(id, { source: 'own.mjs' }));
  terminal.press('escape');
  await terminal.waitFor('App-Man');
  expect(terminal.exit).toBeUndefined();
});
