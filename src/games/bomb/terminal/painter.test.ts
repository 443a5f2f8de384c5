import { expect, test } from 'vitest';
import { MODULE_TYPES } from '../modules/index.ts';
import { openBomb } from '../presenter/presenter.fixture.ts';
import { bomb } from '../rules/game.ts';

const open = (options) => openBomb({ difficulty: 'hard', ...options });

test.each(bomb.options.modes)('$value fits 80×24', async ({ value: mode }) => {
  const game = await open({ mode, guide: false });
  const { tedax, benches, modules } = game.view();
  const tags = (prefix, parts) => parts.map(({ id }) => `${prefix}${id}`);
  const strengths = tedax.map((one) => one.strengths.join(' '));
  const crew = mode === 'training' ? [] : [...tags('T', tedax), ...tags('B', benches)];
  const names = modules.map(({ id, face }) => `M${id} ${MODULE_TYPES[face.type].title}`);
  const wanted = [...crew, ...names, ...strengths];
  const text = game.text().replace(/ +/g, ' ');
  expect([...wanted, 'Command'].filter((part) => !text.includes(part))).toEqual([]);
});

test.each([
  { colours: 'true' },
  { colours: 'none', ascii: true },
  { width: 100, height: 30 },
  { width: 200, height: 60 },
])('a full hard board shows everything with %j', async (look) => {
  const game = await open({ speed: 50 });
  await game.wait(3600);
  for (const line of ['T1B1:x', 'T1B3:x', 'T2B1:x', 'T3:x', 'T4:x']) game.send(line);
  const text = game.text(look);
  expect(text).toMatch(look.height ? /█▀█ ▄ ▀▀█/ : / 0:3\d /);
  const modules = Array.from({ length: 15 }, (_, index) => `M${index + 1} `);
  const crew = ['T1 M1 at B1', 'next M2 B3', 'T2 M3 waits for B1', 'T4 M5 at B3', 'B2 T3'];
  const rest = ['Errors 0', 'ppp', '9  5  2', 'always 3', 'Command'];
  for (const wanted of [...modules, ...crew, ...rest]) expect(text).toContain(wanted);
});

test('the first game has cards at 80×24', async () => {
  expect((await openBomb()).text()).toMatch(/╭›M1 .*╭ M2 /);
});

test('a board that is too full says so, and turns to the module aimed at', async () => {
  const many = { modulesAtStart: 99, modulesToWin: 99, clock: 3600 };
  const game = await open({ mode: 'custom', ...many, guide: false });
  expect(game.text()).toContain(' 83 more ');
  game.press(...'M98');
  expect(game.text()).toMatch(/›M98 .* 96 more /s);
});
