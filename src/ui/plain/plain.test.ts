import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { openArcade } from '../../../test/support/arcade.ts';
import { HUNCH, MARKET, NOUGHTS, ownModule } from '../../../test/support/outside.ts';
import { speakPseudoLanguage, untranslated } from '../../../test/support/pseudo-language.ts';
import { inOrder, words } from '../../../test/support/words.ts';
import { Registry } from '../../runtime/registry.ts';
import { shownName } from '../player-names.ts';
import { loadManifest } from './manifest.ts';
import { actionLabel, placesOf } from './presenter/actions.ts';
import { outline } from './presenter/outline.ts';

/** `changes` replace members of the rules. */
async function open(file, changes = {}) {
  const module = { source: 'own.js', url: pathToFileURL(file).href };
  const manifest = await loadManifest(module, 'terminal');
  const rules = async () => ({ ...(await manifest.rules()), ...changes });
  const app = openArcade(undefined, new Registry([{ ...manifest, rules }]));
  await app.play(manifest.id, { seed: 'example' });
  app.paint();
  return app;
}

const GRID = [
  ['X', ''],
  ['', '1'],
];

test.each([
  [{ cardsLeft: 1 / 3 }, { kind: 'value', label: 'Cards left', text: '0.333' }],
  [{ name: 'a\x1b[2J\nb' }, { text: 'a[2J b' }],
  [{ map: ['#.#', '...', '##.'] }, { kind: 'grid' }],
  [{ names: ['Ann', 'Bob', 'Cat'] }, { kind: 'value', text: 'Ann, Bob, Cat' }],
  [{ hand: [] }, { kind: 'value', text: '–' }],
  [
    {
      map: [
        ['X', null],
        [false, 1],
      ],
    },
    { kind: 'grid', rows: GRID },
  ],
  [{ board: ['X', null, '.', 1] }, { kind: 'grid', rows: GRID }],
  [
    { marks: ['X', '', '', 1], width: 2, height: 2 },
    { kind: 'grid', rows: GRID },
  ],
  [{ dice: [1, 2, 3, 4] }, { kind: 'value', text: '1, 2, 3, 4' }],
  [{ rows: [[1], [2, 3]] }, { kind: 'group', blocks: [{ text: '1' }, { text: '2, 3' }] }],
  [
    { all: [{ a: 1 }, { b: 2 }] },
    {
      headings: ['A', 'B'],
      rows: [
        ['1', '–'],
        ['–', '2'],
      ],
    },
  ],
  [7, { kind: 'value', text: '7' }],
])('the view %j is shown as %j', (view, block) => {
  expect(outline(view)[0]).toMatchObject(block);
});

test('actions are named, and get a cell only if a click on it can mean no other', () => {
  const actions = [
    { type: 'open', x: 0, y: 0 },
    { type: 'flag', row: 0, column: 0 },
    { type: 'put', cell: 3 },
    { x: 2, y: 0 },
    'pass',
  ];
  expect(actions.map(actionLabel)).toEqual([
    'Open x 0, y 0',
    'Flag row 0, column 0',
    'Put 3',
    'X 2, y 0',
    'Pass',
  ]);
  const none = undefined;
  expect(placesOf(actions, { rows: GRID })).toEqual([none, none, { x: 1, y: 1 }, none, none]);
});

test('two players share a keyboard, and the result names the winner', async () => {
  const app = await open(NOUGHTS);
  app.press('enter', 'down', 'enter');
  expect(app.view().board.flat().join()).toBe('X,,,,O,,,,');
  expect(app.text()).toContain(`${words('plain.turn')} ${shownName('Player 1')}`);
  for (const [x, y] of [
    [1, 0],
    [2, 2],
    [2, 0],
  ])
    app.driver().act({ x, y });
  await app.wait(2000);
  const names = shownName('Player 1');
  expect(app.menu().title).toBe(words('plain.winners', { count: 1, names, seats: 2 }));
});

test('a double click does not make the rival’s move', async () => {
  const act = (state) => void state.moves++;
  const app = await open(NOUGHTS, { act });
  const y = 4;
  const x = app.text().split('\n')[y].indexOf('·');
  app.click(x, y);
  app.click(x, y);
  expect(app.view().moves).toBe(1);
  await app.wait(500);
  app.click(x, y);
  expect(app.view().moves).toBe(2);
});

test('a long list of actions scrolls, and a hint costs the record', async () => {
  const app = await open(`${HUNCH}/rules.js`);
  app.press('up');
  expect(app.text()).toMatch(
    inOrder('▸ Guess 100', words('plain.position', { number: 100, total: 100 })),
  );
  app.press('i', 'enter');
  expect(app.view().guesses).toEqual([50]);
  expect(app.marks()).toContain('hints');
});

test('without a list, actions are typed, and a long view scrolls', async () => {
  const app = await open(MARKET, { house: undefined });
  const enter = (text) => app.press('ctrl-u', ...text, 'enter');
  enter('buy');
  expect(app.text()).toContain(words('plain.notJson'));
  enter('{"type":"quit"}');
  expect(app.text()).toContain('You can only buy.');
  enter('{"type":"buy","amount":2}');
  expect(app.text()).toMatch(/Bought +2/);
  app.press(...Array(20).fill('page-down'));
  expect(app.text()).toMatch(/29 +87/);
  app.press('page-up');
  expect(app.text()).not.toMatch(/29 +87/);
});

test('the bot can be watched to the end, with nothing to choose', async () => {
  const app = await open(NOUGHTS);
  await app.go('noughts-3/bot');
  await app.wait(10_000);
  expect(app.scene()).toMatchObject({ actions: [], view: { moves: 7 } });
  expect(app.text()).toContain('X takes 0, 2.');
});

test('a screen with no painter stays plain, and keeps the game’s instructions', async () => {
  const app = await open(ownModule('{ ...hunch, terminal: undefined }'));
  expect(app.text()).toContain('▸ Guess 1');
  app.press('?');
  expect(app.text()).toContain('Find the secret number.');
});

test('every word of its own is a message', async () => {
  speakPseudoLanguage();
  const app = await open(`${HUNCH}/rules.js`);
  const own = ['hunch highest tries low high guesses status playing won guess', 'the player'];
  expect(untranslated(app.text(), own)).toEqual([]);
  app.driver().act({ type: 'guess', number: 91 });
  await app.wait(2000);
  const { title, facts } = app.menu();
  expect(untranslated([title, ...facts.map(({ label }) => label)].join(' '))).toEqual([]);
});
