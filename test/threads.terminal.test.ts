import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile, until } from './support/cli.ts';
import { launch } from './support/terminal.ts';
import { words } from './support/words.ts';

/** Bomb's board decides on every tick, so its thread fails after exactly this many. */
const GOOD_TICKS = 25;

/** Node loads this into every thread. In the board's, it runs `fault` in place of a decision. */
function sabotage(fault) {
  const script = `
    const { workerData } = require('node:worker_threads');
    const { parse } = JSON;
    let views = 0;
    if (workerData?.index === 0) {
      JSON.parse = (text) => {
        if (text.includes('ticksToNext') && ++views > ${GOOD_TICKS}) ${fault};
        return parse(text);
      };
    }`;
  return { NODE_OPTIONS: `--require ${JSON.stringify(scratchFile('sabotage.cjs', script))}` };
}

test('the panel and the log show each ghost on a thread of its own', async () => {
  const file = scratchFile('game.log', '');
  const terminal = launch(['appman', '--mode', 'classic', '--threads', '--log', file]);
  await until(() => fs.readFileSync(file, 'utf8').includes('at the barrier'));
  const measured = (...parts) => new RegExp(`${parts.join(' +')} +[\\d.]+[µm]?s`);
  await terminal.waitFor(measured(words('threads.main'), words('threads.barrier')));
  await terminal.waitFor(
    measured('Lag', `(${words('threads.asleep')}|${words('threads.decided')})`),
  );
  terminal.press('ctrl-c');
  expect((await terminal.ended()).exitCode).toBe(0);
  expect(terminal.restored).toBe(true);

  const log = fs.readFileSync(file, 'utf8');
  const decisions = [...log.matchAll(/thread (\d+) \((\w+)\) slept [\d.]+ ms, decided in/g)];
  const threadOf = new Map(decisions.map(([, thread, ghost]) => [ghost, thread]));
  expect([...threadOf.keys()]).toEqual(['Crash', 'Spam', 'Glitch', 'Lag']);
  expect(new Set(threadOf.values()).size).toBe(4);
});

test.each([
  ['dies', 'process.exit(9)', 'The thread of board died: it exited with status 9.'],
  ['hangs', 'for (;;)', 'The thread of board gave no answer in 2 s.'],
])('a thread that %s ends the game, saved, on a restored terminal', async (_, fault, message) => {
  const terminal = launch(['bomb', '--threads', '--no-guide'], { env: sabotage(fault) });
  expect((await terminal.ended()).exitCode).toBe(70);
  expect(terminal.restored).toBe(true);
  expect(terminal.screen()).toContain(`tickcade: ${message}`);
  expect(terminal.screen()).not.toMatch(/ at |fault/);

  const saves = path.join(terminal.home, 'saves');
  const saved = fs
    .readdirSync(saves)
    .map((name) => fs.readFileSync(path.join(saves, name), 'utf8'));
  expect(saved).toEqual([expect.stringContaining(`"ticks":${GOOD_TICKS},`)]);
  const again = launch([], { home: terminal.home });
  await again.clickOn(words('menu.continue', { game: words('bomb.title') }));
  await again.waitFor(words('play.paused'));
});
