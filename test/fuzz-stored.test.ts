import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Match } from '../src/engine/match.ts';
import { resolveOptions } from '../src/engine/options.ts';
import { parseReplay, toReplay } from '../src/engine/replay.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { newId } from '../src/storage/ids.ts';
import { openArcade } from './support/arcade.ts';
import { fuzz, isAccepted } from './support/mutate.ts';

const FOLDER = 'test/golden';
const NAMES = fs.readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.json'));
const MOST_TICKS = 300;
const MOST_ACTIONS = 12;

const golden = (name) => parseReplay(fs.readFileSync(`${FOLDER}/${name}`, 'utf8'));

/** A replay that holds, as anyone could write one: the actions that the rules refuse are left out. */
async function forge(game, { seed, options }, setup, moves) {
  const match = new Match(game, game.parseSetup(setup), seed);
  const runTo = (tick) => {
    while (match.rate && !match.isOver && match.ticks < Math.min(tick, MOST_TICKS)) match.tick();
  };
  for (const { at, action } of moves) {
    const [tick, ms, seat] = at;
    runTo(tick);
    if (seat >= match.seats.length) continue;
    await isAccepted(() => match.act(seat, game.parseAction(action), ms));
  }
  runTo(MOST_TICKS);
  return toReplay(match, resolveOptions(game.options, options));
}

function expectSoundScreen({ text }) {
  expect(text()).not.toMatch(/undefined|NaN|\[object|[^\P{Cc}\n]/u);
}

async function watchAndTakeOver(opened, replay) {
  // A replay that was just written must hold, so not even an InputError will do.
  await expect(opened.shell.launcher.watch(replay)).resolves.toBeUndefined();
  for (const key of ['end', 'page-up', 't', 'escape']) {
    opened.press(key);
    await opened.wait(20);
    expectSoundScreen(opened);
  }
}

test.each(NAMES)('%s with another set-up or other actions', async (name) => {
  const replay = golden(name);
  const game = await BUILT_IN_GAMES.rules(replay.game);
  const opened = openArcade();
  const stored = replay.actions.slice(0, MOST_ACTIONS);
  const play = async (setup, actions) => {
    const moves = stored.map((at, index) => ({ at, action: actions[index] }));
    const forged = await forge(game, replay, setup, moves);
    await watchAndTakeOver(opened, forged);
  };
  const actions = stored.map(([, , , action]) => action);
  await fuzz([replay.setup], 4, (setup) => play(setup, actions));
  // A mutant counts as accepted only if all of its actions get as far as the rules.
  await fuzz([actions], 30, (others) =>
    play(
      replay.setup,
      actions.map((_, index) => game.parseAction(others?.[index])),
    ),
  );
});

test('saves', async () => {
  const opened = openArcade();
  const replay = golden('1/mines-classic.json');
  const moves = replay.actions.slice(0, 3).map((at) => ({ at, action: at[3] }));
  const begun = await forge(await BUILT_IN_GAMES.rules('mines'), replay, replay.setup, moves);
  const save = { ...begun, progress: { elapsed: 900, marks: ['hints'], daily: '2026-01-01' } };
  await fuzz([save, JSON.stringify(save)], 300, async (content) => {
    const id = newId('mines');
    await opened.store.write(
      'saves',
      id,
      typeof content === 'string' ? content : JSON.stringify(content),
    );
    await opened.shell.launcher.resume(id);
    expectSoundScreen(opened);
  });
});

test('records', async () => {
  const opened = openArcade();
  const id = newId('mines');
  const result = { at: '2026-01-01T10:00:00.000Z', won: true, score: 71, ms: 12_345, marks: [] };
  const record = {
    version: 1,
    id,
    game: 'mines',
    options: { mode: 'classic', wrap: true },
    ...result,
  };
  await fuzz([record], 150, async (content) => {
    await opened.store.write('records', id, JSON.stringify(content));
    await opened.shell.nav.go('records');
    expectSoundScreen(opened);
    opened.press('enter');
    await opened.wait();
    expectSoundScreen(opened);
  });
});
