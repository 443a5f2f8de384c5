import { expect, test } from 'vitest';
import { guess } from '../../engine/guess.fixture.ts';
import { requestFor } from '../../engine/headless.ts';
import { Random } from '../../engine/random.ts';
import { verifyReplay } from '../../engine/replay.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { MOST_SAVED } from './episodes.ts';
import { Session } from './session.ts';

const POCKET = { mode: 'classic', layout: 'pocket' };
const steer = (direction) => ({ type: 'steer', direction });

async function open(id, options = {}, cap = 10_000) {
  const manifest = id === 'guess' ? { rules: () => guess } : BUILT_IN_GAMES.get(id);
  const game = await manifest.rules();
  const request = requestFor(game, { options: { mode: game.arenaMode, ...options } });
  const session = await Session.open({ game, training: await manifest.training?.(), request, cap });
  const send = async (line) => JSON.parse(await session.answer(line));
  return { game, send, ask: (type, members) => send(JSON.stringify({ type, ...members })) };
}

/** A client of `batch` with one environment, which keeps its arrays. */
async function openArrays(id, options) {
  const { ask } = await open(id, options);
  const { planes, shape, actions } = (await ask('describe')).arrays;
  const area = shape[1] * shape[2];
  const [cells, mask] = [new Uint8Array(planes.length * area), new Uint8Array(actions.length)];
  const apply = (array, changes) => {
    for (let at = 0; at < changes.length; at += 2) array[changes[at]] = changes[at + 1];
  };
  async function play(move) {
    const answer = await ask('batch', { moves: [move] });
    apply(cells, answer.observationChanges);
    apply(mask, answer.maskChanges);
    return answer;
  }
  const plane = (name) => [...cells.subarray(planes.indexOf(name) * area).subarray(0, area)];
  const marked = (name) => plane(name).flatMap((value, cell) => (value ? [cell] : []));
  const view = async () => (await ask('restore', { env: 1, ...(await ask('save')) })).view;
  return { ask, play, plane, marked, view, mask, actions };
}

test.each(BUILT_IN_GAMES.ids)('%s plays, restores and gives a replay that holds', async (id) => {
  const { game, ask } = await open(id, {}, 12);
  const bot = game.bots[0].create(new Random('bot'));
  let now = await ask('reset', { seed: 'a' });
  const { saved } = await ask('save');
  const steps = [];
  while (!now.terminated && !now.truncated) {
    const { action } = bot.decide(now.view);
    now = await ask('step', { action });
    steps.push({ action, answer: now });
  }
  expect(steps.length).toBeGreaterThan(1);
  const rewards = steps.reduce((sum, { answer }) => sum + answer.reward, 0);
  expect(rewards).toBe(now.results[0].score);
  await ask('restore', { saved, env: 3 });
  for (const { action, answer } of steps)
    expect(await ask('step', { action, env: 3 })).toEqual(answer);
  const { replay } = await ask('replay', { env: 3 });
  expect(verifyReplay(game, replay).match.results()).toEqual(now.results);
});

test('a refused action costs a step, and the cap ends the episode', async () => {
  const { ask } = await open('guess', {}, 2);
  const guessing = { action: { number: 99 } };
  await ask('reset');
  expect(await ask('step', guessing)).toMatchObject({ reward: 1, truncated: false });
  const last = { reward: 0, refused: 'Already tried.', terminated: false, truncated: true };
  expect(await ask('step', guessing)).toMatchObject(last);
  expect((await ask('step', guessing)).error).toMatch('has ended');
});

test('each waiting seat acts before the clock ticks, and there are then no arrays', async () => {
  const { ask } = await open('appman', { ...POCKET, ghostSeats: 1 });
  const first = await ask('reset');
  const second = await ask('step', { action: steer('left') });
  const third = await ask('step', { action: 'wait' });
  const moments = [first, second, third].map(({ seat, view }) => [seat, view.tick]);
  expect(moments).toEqual([
    [0, 120],
    [1, 120],
    [0, 144],
  ]);
  expect((await ask('describe')).arrays).toBeNull();
});

test.each([
  ['', 'one line of JSON'],
  ['{"type":', 'one line of JSON'],
  ['null', 'Not a valid request'],
  ['{"type":"jump"}', 'at type'],
  ['{"type":"reset","sede":1}', 'at sede'],
  ['{"type":"reset","seed":""}', 'A seed has'],
  ['{"type":"reset","env":4096}', 'at env'],
  ['{"type":"step"}', 'at action'],
  ['{"type":"step","action":{"type":"fly"}}', 'Not a valid'],
  ['{"type":"step","action":"wait"}', 'no clock'],
  ['{"type":"step","env":1,"action":{}}', 'Environment 1 has no episode'],
  ['{"type":"restore","saved":"x"}', 'Nothing is saved'],
  ['{"type":"batch","moves":[0.5]}', 'from 0 to 80, not 0.5'],
  ['{"type":"batch","moves":[0,0]}', 'Environment 1 has no episode'],
  ['{"type":"batch","moves":[0,{"seed":""}]}', 'A seed has'],
])('%j gets an error and changes nothing', async (line, error) => {
  const { ask, send } = await open('mines', { width: 9, height: 9, mines: 10 });
  await ask('reset', { seed: 1 });
  expect((await send(line)).error).toMatch(error);
  expect((await ask('replay')).replay).toMatchObject({ seed: '1', actions: [] });
});

test('a request may start with a byte-order mark, and end in a carriage return', async () => {
  const { send } = await open('guess');
  expect(await send('\ufeff{"type":"reset","seed":"a"}\r')).toMatchObject({ seed: 'a' });
});

test('saves are limited, and forgetting one makes room', async () => {
  const { ask } = await open('guess');
  await ask('reset');
  const first = await ask('save');
  for (let count = 1; count < MOST_SAVED; count++) await ask('save');
  expect((await ask('save')).error).toMatch('Forget some');
  await ask('forget', first);
  expect(await ask('save')).toHaveProperty('saved');
});

test('a large board has fewer environments, and a refused batch starts none', async () => {
  const { ask } = await open('mines', { width: 200, height: 200, mines: 9 });
  expect(await ask('reset', { env: 99 })).toHaveProperty('view');
  expect((await ask('reset', { env: 100 })).error).toMatch('at most 100 environments');
  const moves = Array(101).fill({ seed: 1 });
  expect((await ask('batch', { moves })).error).toMatch('at most 100 environments');
  expect((await ask('save')).error).toMatch('no episode');
});

test("App-Man's planes follow its view, through lost lives and new mazes", async () => {
  const { play, marked, view, mask } = await openArrays('appman', { layout: 'endless' });
  const random = new Random('moves');
  let answer = await play({ seed: 'first' });
  for (let step = 1; step <= 300; step++) {
    const legal = [0, 1, 2, 3].filter((action) => mask[action]);
    const isNew = answer.terminated[0] || step === 280;
    answer = await play(isNew ? { seed: step } : random.pick(legal));
    if (step % 10 > 0) continue;
    const { maze, player, ghosts, lives } = await view();
    const tiles = (marks) => [...maze.join('')].flatMap((m, at) => (marks.includes(m) ? [at] : []));
    const places = (all) => new Set(all.map(({ x, y }) => y * maze[0].length + x));
    expect(['wall', 'coin', 'pellet'].map(marked)).toEqual(['#-', '.', 'o'].map(tiles));
    expect(new Set(marked('player'))).toEqual(places([player]));
    const hunting = ghosts.filter(({ frightened, mode }) => !frightened && mode !== 'eaten');
    expect(new Set(marked('ghost'))).toEqual(places(hunting));
    expect(answer.counters.lives).toEqual([lives]);
  }
});

test('Mines shows its clues, also on a board that the house deals', async () => {
  const { ask, play, plane, view, mask, actions } = await openArrays('mines', { noGuess: true });
  await play({ seed: 'a' });
  expect(actions[11]).toEqual({ type: 'open', x: 2, y: 1 });
  const { rewards } = await play(11);
  const { clues } = await view();
  expect(rewards).toEqual([clues.filter((clue) => clue !== null).length]);
  expect(rewards[0]).toBeGreaterThanOrEqual(9);
  expect(plane('clue')).toEqual(clues.map((clue) => clue ?? 0));
  expect(plane('covered')).toEqual(clues.map((clue) => Number(clue === null)));
  expect([...mask]).toEqual(plane('covered'));
  const { text } = await ask('render');
  expect(text.replace(/\s/g, '')).toBe(clues.map((clue) => clue ?? '#').join(''));
});

test('Maze shows no exit in the fog, and its mask agrees with the rules', async () => {
  const { ask, play, marked, view, mask, actions } = await openArrays('maze', { fog: true });
  await play({ seed: 'a' });
  await play(mask.indexOf(1));
  const { rows, you, runners, width, height } = await view();
  const symbols = [...rows.join('')];
  const where = (holds) => symbols.flatMap((symbol, cell) => (holds(symbol) ? [cell] : []));
  expect(marked('unseen')).toEqual(where((symbol) => symbol === '?'));
  expect(marked('down')).toEqual(where((symbol) => Number.parseInt(symbol, 32) & 4));
  expect(marked('runner')).toEqual([runners[0].y * width + runners[0].x]);
  expect(marked('goal')).toEqual([width * height - 1]);
  expect(actions.filter((_, at) => mask[at]).map(({ direction }) => direction)).toEqual(you.exits);
  const lines = (await ask('render')).text.split('\n');
  expect(lines[2 * runners[0].y + 1][2 * runners[0].x + 1]).toBe('P');
});
