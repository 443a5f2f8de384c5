import { expect, test } from 'vitest';
import { memorySettings } from '../../test/support/arcade.ts';
import { Settings } from './settings.ts';

const FIELDS = [
  { kind: 'number', key: 'width', min: 1, max: 9 },
  { kind: 'toggle', key: 'fog' },
];

test('two copies keep each other’s changes, and values that they do not know', () => {
  const store = memorySettings('{"version":1,"sections":{"later":{"x":1}}}');
  const [one, other] = [new Settings(store), new Settings(store)];
  one.set('maze', { width: 3 });
  other.set('maze', { fog: true });
  expect(JSON.parse(store.text).sections).toEqual({
    later: { x: 1 },
    maze: { width: 3, fog: true },
  });
});

test('a stored value that is out of range is ignored, and its neighbours are not', () => {
  const store = memorySettings('{"version":1,"sections":{"maze":{"width":99,"fog":true}}}');
  expect(new Settings(store).values('maze', FIELDS)).toEqual({ fog: true });
});

test.each(['{"version":1,"sec', '', 'null', '{"version":1,"sections":{"maze":3}}'])(
  'damaged settings %j are set aside whole',
  (text) => {
    const store = memorySettings(text);
    const settings = new Settings(store);
    settings.set('maze', { width: 2 });
    expect(store.aside).toBe(text);
    expect(settings.problem).toMatchObject({ id: 'settings.damaged', values: { name: 'aside' } });
    expect(new Settings(store).values('maze', FIELDS)).toEqual({ width: 2 });
  },
);

test('settings from a newer version are left untouched', () => {
  const store = memorySettings('{"version":2}');
  const settings = new Settings(store);
  settings.set('maze', { width: 2 });
  expect(store.text).toBe('{"version":2}');
  expect(settings.values('maze', FIELDS)).toEqual({ width: 2 });
});
