import { expect, test } from 'vitest';
import { errorText, InputError, naming } from './errors.ts';
import { andList, english, format, msg, orList } from './messages.ts';
import { BrokenReplay } from './replay.ts';

const coins = (count) =>
  msg('coins', '{count, plural, =0 {None} one {# coin} other {# coins}}', { count });
const FRENCH = {
  tag: 'fr',
  catalogue: {
    coins: '{count, plural, one {# pièce} other {# pièces}}',
    'list.or': '{others} ou {last}',
  },
};

test('plurals follow the language', () => {
  expect([0, 1, 2].map((count) => english(coins(count)))).toEqual(['None', '1 coin', '2 coins']);
  expect([0, 2].map((count) => format(coins(count), FRENCH))).toEqual(['0 pièce', '2 pièces']);
});

test('a choice takes its case, or else the other', () => {
  const who = (name) =>
    english(msg('who', '{name, select, me {You win} other {{name} wins}}', { name }));
  expect(['me', 'Ana', 'constructor'].map(who)).toEqual([
    'You win',
    'Ana wins',
    'constructor wins',
  ]);
});

test('decimals are fixed, and take the mark of the language', () => {
  const time = msg('time', '{seconds, number, ::.0} s', { seconds: 2 });
  expect([english(time), format(time, FRENCH)]).toEqual(['2.0 s', '2,0 s']);
});

test('places and large numbers are written as the language writes them', () => {
  const place = (n) =>
    english(msg('place', '{n, selectordinal, one {#st} two {#nd} other {#th}}', { n }));
  expect([1, 12, 22].map(place)).toEqual(['1st', '12th', '22nd']);
  const rows = msg('rows', '{n, number}', { n: 200_000 });
  expect([english(rows), format(rows, FRENCH)]).toEqual(['200,000', '200\u202f000']);
});

test('a value is translated if it is a message, and is never read as ICU', () => {
  expect(format(orList(["{it's}", 'b', coins(1)]), FRENCH)).toBe("{it's}, b ou 1 pièce");
  expect(english(andList(Array(20_000).fill('a')))).toMatch(/^(a, ){19998}a and a$/);
});

test('an error is English for programs, and keeps its message for screens', async () => {
  const error = await naming('a.txt', () => Promise.reject(new InputError(coins(2)))).catch(
    (e) => e,
  );
  expect(error.message).toBe('a.txt: 2 coins');
  expect(format(errorText(error), FRENCH)).toBe('a.txt: 2 pièces');
});

test("another copy's InputError is one of ours, but of no subclass", () => {
  const foreign = Object.assign(new Error('No.'), { name: 'InputError' });
  expect([foreign instanceof InputError, foreign instanceof BrokenReplay]).toEqual([true, false]);
  expect([new BrokenReplay() instanceof InputError, new Error() instanceof InputError]).toEqual([
    true,
    false,
  ]);
  expect(errorText(foreign)).toBe('No.');
});

test.each(['{count', '{other} pièces', 7])('the translation %j gives way to the English', (icu) => {
  expect(format(coins(2), { tag: 'fr', catalogue: { [coins(2).id]: icu } })).toBe('2 coins');
});
