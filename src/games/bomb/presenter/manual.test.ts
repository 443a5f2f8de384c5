import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { MODULE_NAMES } from '../modules/index.ts';
import { openBomb } from './presenter.fixture.ts';

const open = () => openBomb({ mode: 'training' });

test('every page can be turned to at 80×24', async () => {
  const game = await open();
  const seen = MODULE_NAMES.map(() => {
    game.press('left');
    const { page } = game.scene().manual;
    expect(game.text()).toContain(`${words(`bomb.${page}.title`)}:`);
    return page;
  });
  expect(seen.toSorted()).toEqual(MODULE_NAMES.toSorted());
});

test('a search finds pages, leaves the command alone, and ends on what it found', async () => {
  const game = await open();
  game.press(...`T1/${words('bomb.serial').toUpperCase()}`);
  expect(game.scene().manual.chapters.map(({ name }) => name)).toEqual(['switches', 'relay']);
  game.press('right', 'enter');
  expect(game.scene().manual).toMatchObject({ page: 'relay', query: null });
  expect(game.scene().line).toBe('T1');
});

test('a search takes q, symbols and long pastes as text', async () => {
  const game = await open();
  game.press(...'/q(*');
  game.paste('x'.repeat(5000));
  game.press('right');
  expect(game.text()).toContain(words('bomb.search.query', { query: `q(*${'x'.repeat(17)}_` }));
  expect(game.text()).toContain(words('bomb.search.nothing'));
});

test('a paste of several commands gives the first, and says so', async () => {
  const game = await open();
  game.paste('\r\nＭ１：pp\r\nM2:p\r\n');
  expect(game.scene().line).toBe('M1:pp');
  expect(game.text()).toContain(words('bomb.paste.firstLine'));
  game.paste('p'.repeat(1_000_000));
  expect(game.text()).toContain(words('bomb.paste.tooLong', { count: 32 }));
});
