import { expect, test, vi } from 'vitest';
import { english, orList } from '../../engine/messages.ts';
import { obstacleOf, receivedText, roleOf } from './received-text.ts';

const message = (icu, values = {}) => ({ id: 'test.text', icu, values });

function nested(depth, icu) {
  return message(icu, { a: depth > 1 ? nested(depth - 1, icu) : 'x' });
}

test.each([
  message('{n, plural, one {# seat} other {# seats}} for {who}', { n: 2, who: message('Ada') }),
  message('Choose {known}.', { known: orList([...'abcdefghijklmnopqrstuvwxyz']) }),
  nested(10, '{a}'),
])('good message %# is kept', (good) => {
  expect(receivedText(english(good), good)).toEqual(good);
});

test.each([
  ['none, as from the first release', undefined],
  ['a string', 'x'],
  ['no text', { id: 'test.text' }],
  ['an id that every object has', { id: 'constructor', icu: 'x' }],
  ['ICU that does not parse', message('{x')],
  ['ICU that cannot be formatted', message(`{n, number, ::.${'0'.repeat(200)}}`, { n: 1 })],
  ['other words than the English', message('y')],
  ['a value that is a list', message('{a}', { a: ['x'] })],
  ['a missing value', message('{a, select, other {x}}')],
  ['a control character that only a translation would show', message('x', { a: '\u001b[2J' })],
  ['too many bytes', message('x', { a: 'x'.repeat(8000) })],
  ['too many levels', nested(11, '{a}')],
  ['a text of 10 to the 20th characters', nested(10, '{a}'.repeat(100))],
])('the English is shown for %s', (_, raw) => {
  expect(receivedText('x', raw)).toBe('x');
});

test('control characters are dropped from the English too', () => {
  expect(receivedText('a\u001b[2J', message('a\u001b[2J'))).toBe('a[2J');
});

test("a first release's lobby has only English", () => {
  const lobby = { roles: ['Reader'], obstacle: 'Wait.' };
  expect([roleOf(lobby, 0), roleOf(lobby, 1), obstacleOf(lobby)]).toEqual(['Reader', '', 'Wait.']);
});

test('a server can bring only so many ICU texts, and those it brought still work', async () => {
  // A copy of its own, since the count lasts as long as the module.
  const copy = await vi.importActual('./received-text.ts?copy');
  const isKept = (count) => typeof copy.receivedText(`${count}`, message(`${count}`)) === 'object';
  expect([...Array(600).keys()].filter(isKept)).toHaveLength(500);
  expect(isKept(0)).toBe(true);
});
