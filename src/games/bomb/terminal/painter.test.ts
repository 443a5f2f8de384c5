import { expect, test } from 'vitest';
import { inOrder, words } from '../../../../test/support/words.ts';
import { openBomb } from '../presenter/presenter.fixture.ts';
import { bomb } from '../rules/game.ts';

const open = (options) => openBomb({ difficulty: 'hard', ...options });

test.each(bomb.options.modes)('$value fits 80×24', async ({ value: mode }) => {
  const game = await open({ mode, guide: false });
  const { tedax, benches, modules } = game.view();
  const tags = (prefix, parts) => parts.map(({ id }) => `${prefix}${id}`);
  const strengths = tedax.map((one) =>
    one.strengths.map((type) => words(`bomb.${type}.noun`)).join(' '),
  );
  const crew = mode === 'training' ? [] : [...tags('T', tedax), ...tags('B', benches)];
  const names = modules.map(({ id, face }) => `M${id} ${words(`bomb.${face.type}.title`)}`);
  const wanted = [...crew, ...names, ...strengths];
  const text = game.text().replace(/ +/g, ' ');
  expect([...wanted, words('bomb.line')].filter((part) => !text.includes(part))).toEqual([]);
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
  const crew = [
    `T1 ${words('bomb.tedax.working', { module: 1, bench: 1 })}`,
    words('bomb.tedax.next', { module: 2, bench: 3 }),
    `T2 ${words('bomb.tedax.waiting', { module: 3, bench: 1 })}`,
    `T4 ${words('bomb.tedax.working', { module: 5, bench: 3 })}`,
    'B2 T3',
  ];
  const rest = [
    `${words('bomb.errors')} 0`,
    'ppp',
    '9  5  2',
    words('bomb.wires.rule', { kind: 'always', cut: 3 }),
    words('bomb.line'),
  ];
  for (const wanted of [...modules, ...crew, ...rest]) expect(text).toContain(wanted);
});

test('the first game has cards at 80×24', async () => {
  expect((await openBomb()).text()).toMatch(/╭›M1 .*╭ M2 /);
});

test('a board that is too full says so, and turns to the module aimed at', async () => {
  const many = { modulesAtStart: 99, modulesToWin: 99, clock: 3600 };
  const game = await open({ mode: 'custom', ...many, guide: false });
  expect(game.text()).toContain(` ${words('bomb.modules.more', { hidden: 83 })} `);
  game.press(...'M98');
  expect(game.text()).toMatch(inOrder('›M98 ', ` ${words('bomb.modules.more', { hidden: 96 })} `));
});
