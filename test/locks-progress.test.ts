import { expect, test } from 'vitest';
import { choose, openArcade } from './support/arcade.ts';
import { words } from './support/words.ts';

test('a rewound level still sets a record, and the next game starts at the next level', async () => {
  const arcade = openArcade();
  const act = (action) => arcade.driver().act(action);
  await arcade.play('locks');
  expect(arcade.view().level).toBe('live-wire');
  act({ type: 'step', thread: 0 });
  arcade.press('escape');
  await choose(arcade, words('play.rewind'));
  arcade.press('home', 't');
  await arcade.wait();
  expect(arcade.view().schedule).toEqual([]);
  for (const thread of [1, 1]) act({ type: 'step', thread });
  act({ type: 'fix' });
  act({ type: 'insert', body: 1, row: 0, offer: 0 });
  act({ type: 'check' });
  await arcade.wait(3000);
  await arcade.shell.nav.go('');
  expect(await arcade.records()).toMatchObject([
    { won: true, score: 200, marks: [], options: { level: 'live-wire' } },
  ]);

  await arcade.play('locks');
  expect(arcade.view().level).toBe('lost-update');
});
