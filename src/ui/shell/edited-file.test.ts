import { expect, test, vi } from 'vitest';
import { memoryStore } from '../../../test/support/arcade.ts';
import { KeptFiles } from '../../storage/kept-files.ts';
import { EditedFile } from './edited-file.ts';

const FORMAT = { count: (items) => items.length, parse: (stored) => stored };

async function twoTabs() {
  const store = memoryStore();
  const files = new KeptFiles(store, 'quiz');
  const label = await files.add('Rivers', [], 0);
  const timers = [];
  const after = (_, callback) => {
    timers.push(callback);
    return () => {};
  };
  const copied = vi.fn();
  const tab = () => new EditedFile(files, FORMAT, { after, redraw() {}, copied }, label, []);
  const kept = async () => {
    const opened = await Promise.all((await files.list()).map(({ id }) => files.open(id)));
    return Object.fromEntries(opened.map(({ name, content }) => [name, content]));
  };
  return { store, files, timers, kept, copied, one: tab(), other: tab() };
}

test('changes in a row make one save', async () => {
  const { one, timers, kept } = await twoTabs();
  one.change(['N']);
  one.change(['Nile']);
  expect([one.isSaved, timers.length]).toEqual([false, 1]);
  await timers[0]();
  expect([one.isSaved, await kept()]).toEqual([true, { Rivers: ['Nile'] }]);
});

test('when two tabs both change it, the later one goes on in a copy', async () => {
  const { one, other, kept, copied } = await twoTabs();
  one.change(['Nile']);
  other.change(['Po']);
  await one.sync();
  await other.sync();
  other.change(['Po', 'Don']);
  await other.sync();
  expect(await kept()).toEqual({ Rivers: ['Nile'], 'Rivers (2)': ['Po', 'Don'] });
  expect(copied.mock.calls).toMatchObject([[{ id: 'kept.conflict' }]]);
});

test("a tab without changes takes up the other's", async () => {
  const { one, other } = await twoTabs();
  one.change(['Nile']);
  await one.rename('Africa');
  await other.sync();
  expect([other.label.name, other.content, other.reloads]).toEqual(['Africa', ['Nile'], 1]);
});

test('a file that another tab has deleted comes back with the next change', async () => {
  const { one, files, kept } = await twoTabs();
  await files.remove(one.label.id);
  one.change(['Nile']);
  await one.sync();
  expect(await kept()).toEqual({ Rivers: ['Nile'] });
});

test('a full store keeps the change for a later try', async () => {
  const { one, store, kept } = await twoTabs();
  const { write } = store;
  store.write = () => Promise.reject(new DOMException('', 'QuotaExceededError'));
  one.change(['Nile']);
  await one.sync();
  expect([one.problem.id, one.isSaved, await kept()]).toEqual(['kept.full', false, { Rivers: [] }]);
  store.write = write;
  await one.sync();
  expect([one.problem, await kept()]).toEqual([undefined, { Rivers: ['Nile'] }]);
});
