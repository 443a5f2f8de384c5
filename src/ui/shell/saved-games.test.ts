import { expect, test } from 'vitest';
import { choose, memoryStore, openArcade } from '../../../test/support/arcade.ts';
import { words } from '../../../test/support/words.ts';
import { requestFor, startMatch } from '../../engine/headless.ts';
import { toReplay } from '../../engine/replay.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';

const [OLDER, NEWER] = ['20260101T000000000-mines-aaaa', '20260102T000000000-mines-bbbb'];
const mines = await BUILT_IN_GAMES.rules('mines');

function saveOf(seed, setup = {}) {
  const request = requestFor(mines, { seed });
  const match = startMatch(mines, request);
  match.act(0, { type: 'open', x: 4, y: 4 });
  Object.assign(match.setup, setup);
  const progress = { version: 2, elapsed: 5, marks: [] };
  return JSON.stringify({ ...toReplay(match, request.options), progress });
}

async function pressContinue(saves) {
  const store = memoryStore();
  for (const [id, text] of Object.entries(saves)) store.texts.set(`saves/${id}`, text);
  store.texts.set(`attachments/${NEWER}`, '{"version":1,"files":{}}');
  const arcade = openArcade(store);
  await arcade.shell.storage.refresh();
  await arcade.go('');
  await choose(arcade, words('menu.continue', { game: 'Mines' }));
  return arcade;
}

const WHOLE = saveOf('newer');
const SET_ASIDE = words('save.setAside', { id: NEWER });

test.each([
  ['cut short', WHOLE.slice(0, 200)],
  ['empty', ''],
  ['with another move', WHOLE.replace('"x":4', '"x":3')],
  ['with no progress', WHOLE.replace('"elapsed"', '"e"')],
])('a save that is %s is named and set aside, and Continue takes the next', async (_, text) => {
  const { error, match, store } = await pressContinue({ [OLDER]: saveOf('older'), [NEWER]: text });
  expect([error(), match().seed]).toEqual([SET_ASIDE, 'older']);
  expect(store.texts.get(`saves/${NEWER}.damaged`)).toBe(text);
  expect([...store.texts.keys()].filter((key) => key.includes(NEWER))).toEqual([
    `saves/${NEWER}.damaged`,
    `attachments/${NEWER}.damaged`,
  ]);
});

test('with no other save, the menu names it and no longer offers it', async () => {
  const { error, shell, nav } = await pressContinue({ [NEWER]: '{' });
  expect([error(), shell.storage.saves, nav.running]).toEqual([SET_ASIDE, [], undefined]);
});

test.each([
  ['a newer format', WHOLE.replace('"version":1', '"version":99')],
  ['newer rules', WHOLE.replace(/"rulesVersion":\d+/, '"rulesVersion":99')],
  ['newer progress', WHOLE.replace('"version":2', '"version":99')],
  ['a set-up that only a newer version allows', saveOf('newer', { width: 9999 })],
  ['a game that is not loaded', WHOLE.replace('"game":"mines"', '"game":"chess"')],
])('a save with %s is left alone', async (_, text) => {
  const { error, match, store } = await pressContinue({ [OLDER]: saveOf('older'), [NEWER]: text });
  expect([store.texts.get(`saves/${NEWER}`), match().seed]).toEqual([text, 'older']);
  expect(error()).not.toMatch(/^$|damaged/);
});
