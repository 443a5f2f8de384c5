import { expect, test } from 'vitest';
import { openGame } from '../../../test/support/arcade.ts';
import { words } from '../../../test/support/words.ts';
import { threadPanel } from './thread-panel.ts';

const GHOSTS = ['Crash', 'Spam', 'Glitch', 'Lag'];
const CREW = ['board', 'tedax 1', 'tedax 2', 'tedax 3', 'tedax 4'];

async function withPanel(id, options, actors) {
  const game = await openGame(id, { options });
  game.screen.panel = () => threadPanel({ barrierMs: 0.1234, actors });
  return (look) => game.text(look).replace(/ +/g, ' ');
}

test('each thread shows its decision for a moment, and then how long it has slept', async () => {
  const text = await withPanel('appman', {}, [
    { name: 'Crash', decidedMs: 1.26, asleepMs: 199 },
    { name: 'Spam', decidedMs: 0.08, asleepMs: 200 },
    { name: 'Glitch', asleepMs: 12 },
    { name: 'Lag', decidedMs: 0.08, asleepMs: 999.7 },
  ]);
  const asleep = words('threads.asleep');
  for (const line of [
    `${words('threads.main')} ${words('threads.barrier')} 123µs`,
    `Crash ${words('threads.decided')} 1.3ms`,
    `Spam ${asleep} 200ms`,
    `Glitch ${asleep} 12ms`,
    `Lag ${asleep} 1s`,
  ]) {
    expect(text()).toContain(line);
  }
  expect(text({ ascii: true })).toContain('123us');
});

test.each([
  ['appman', {}, GHOSTS, () => [words('appman.panel.ghosts')]],
  ['bomb', { difficulty: 'hard', guide: false }, CREW, () => ['M5 ', 'B3 ', words('bomb.line')]],
])('every thread of %s is in sight from 80×24 up', async (id, options, names, ownParts) => {
  const actors = names.map((name) => ({ name, asleepMs: 5000 }));
  const text = await withPanel(id, options, actors);
  const wanted = [...ownParts(), ...names.map((name) => `${name} ${words('threads.asleep')} 5s`)];
  for (const width of [80, 81, 110, 200]) {
    for (const height of [24, 25, 26, 27, 60]) {
      const shown = text({ width, height });
      expect(wanted.filter((part) => !shown.includes(part))).toEqual([]);
    }
  }
});
