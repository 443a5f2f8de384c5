import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFile, scratchFolder, until } from './support/cli.ts';
import { launch } from './support/terminal.ts';
import { inOrder, pattern, words } from './support/words.ts';

const EXPERT = ['mines', '--size', 'expert', '--seed', 'kept'];
/** Three mines beside the only safe cell: the first click wins. */
const INSTANT = ['mines', '--width', '2', '--height', '2', '--mines', '3', '--first-click', 'safe'];

function filesIn(home, folder) {
  const at = path.join(home, folder);
  const names = fs.existsSync(at) ? fs.readdirSync(at) : [];
  return names.filter((name) => name.endsWith('.json')).map((name) => path.join(at, name));
}

async function openAndSave(options) {
  const terminal = launch(EXPERT, options);
  await terminal.waitFor(words('mines.play.open'));
  terminal.press('space');
  const [progress] = await terminal.waitFor(pattern('mines.play.toGo', { left: /\d+/ }));
  await until(() => filesIn(terminal.home, 'saves').length > 0);
  return { terminal, progress };
}

async function winInstantly(home) {
  const terminal = launch(INSTANT, { home });
  await terminal.waitFor(words('mines.play.open'));
  terminal.press('space');
  await terminal.waitFor(words('play.again'));
  return terminal;
}

test('after kill -9 the menu offers to continue', async () => {
  const { terminal, progress } = await openAndSave();
  terminal.process.kill('SIGKILL');
  const again = launch([], { home: terminal.home });
  await again.clickOn(words('menu.continue', { game: words('mines.title') }));
  await again.waitFor(progress);
});

test('--continue names a damaged save, and takes the next', async () => {
  const { terminal, progress } = await openAndSave();
  terminal.press('q');
  await terminal.ended();
  const id = '29990101T000000000-mines-zzzz';
  fs.writeFileSync(path.join(terminal.home, 'saves', `${id}.json`), '{"format":"tick');
  const again = launch(['mines', '--continue'], { home: terminal.home });
  await again.waitFor(id);
  again.press('escape');
  await again.waitFor(progress);
  expect(fs.readdirSync(path.join(terminal.home, 'saves'))).toContain(`${id}.damaged.json`);
});

test('quitting saves even the very last move', async () => {
  const terminal = launch(EXPERT);
  await terminal.waitFor(words('mines.play.open'));
  terminal.press('f', 'q');
  await terminal.ended();
  await launch(['mines', '--continue'], { home: terminal.home }).waitFor(
    `${words('mines.status.left')} 98`,
  );
});

test('dying halfway through a write leaves the save before it', async () => {
  const dieInSecondSave = scratchFile(
    'die.cjs',
    `const fs = require('fs'), write = fs.writeFileSync;
    let saves = 0;
    fs.writeFileSync = (file, text) => {
      const fatal = String(file).includes('saves') && ++saves === 2;
      write(file, fatal ? text.slice(0, 40) : text);
      if (fatal) process.kill(process.pid, 'SIGKILL');
    };`,
  );
  const { terminal, progress } = await openAndSave({
    env: { NODE_OPTIONS: `--require ${dieInSecondSave}` },
  });
  terminal.press('home', 'home', 'page-up', 'f');
  expect((await terminal.ended()).signal).toBe(9);
  const again = launch(['mines', '--continue'], { home: terminal.home });
  await again.waitFor(progress);
  expect(again.screen()).toContain(`${words('mines.status.left')} 99`);
});

test('two copies that finish at once both get their record, and scores links each replay', async () => {
  const home = scratchFolder();
  await Promise.all([winInstantly(home), winInstantly(home)]);
  const [category] = JSON.parse(run(['scores', '--json'], { home }).stdout).categories;
  expect(category).toMatchObject({ game: 'mines', wins: 2, streak: 2 });
  for (const { replay } of category.history)
    expect(run(['replay', replay, '--verify']).status).toBe(0);
  expect(run(['scores'], { home }).stdout).toContain(category.best.replay);
});

test('replay --verify tells an altered replay from a file that is none', () => {
  const text = fs.readFileSync('test/golden/1/mines-classic.json', 'utf8');
  const altered = JSON.parse(text);
  altered.actions[1][3].x ^= 1;
  const verify = (content) => run(['replay', scratchFile('r.json', content), '--verify']);
  expect(verify(text).status).toBe(0);
  expect(verify(JSON.stringify(altered))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(pattern('replay.broken')),
  });
  expect(verify(text.slice(0, 200))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words('replay.damaged')),
  });
  expect(run(['replay', '/dev/zero', '--verify']).stderr).toMatch(
    pattern('file.tooLarge', { file: '/dev/zero' }),
  );
});

test('the viewer scrubs by mouse, and hands over the game', async () => {
  const terminal = launch(['replay', 'test/golden/1/maze-race.json']);
  await terminal.waitFor(words('replay.takeOver'));
  terminal.press('space');
  terminal.click(8, 23);
  const [, at, length] = await terminal.waitFor(
    inOrder(/([1-9]\d+)\/(\d+)/, `${words('key.space')} ${words('replay.play')}`),
  );
  expect(at / length).toBeCloseTo(7 / 13, 1);
  terminal.press('t');
  await terminal.waitFor((screen) => !screen.includes(words('replay.takeOver')));
});
